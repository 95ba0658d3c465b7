"""Rooms: who is in them, the game on the table, its clock and its bots."""
