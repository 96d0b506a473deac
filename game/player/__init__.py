"""What outlives a game: options, results and unfinished games."""
