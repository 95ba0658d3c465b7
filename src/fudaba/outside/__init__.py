"""A program in a seat of a live table, by the same socket as a browser."""
