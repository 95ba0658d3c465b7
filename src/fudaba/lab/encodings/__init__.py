"""Each game as fixed-size arrays, for learning code, in a module named after the game."""
