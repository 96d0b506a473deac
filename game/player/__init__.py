"""The owner of a game, and what outlives it: options, results and unfinished games."""
