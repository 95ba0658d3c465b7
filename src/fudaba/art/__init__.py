"""Cards, emblems and diagrams as SVG. The screen and the printed sheets show the same drawings."""
