"""The rules and the mathematics: no input or output, no clock, no global randomness."""
