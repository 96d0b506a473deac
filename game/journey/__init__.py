"""The journey: its levels, the fresh puzzles like them, and the player's progress."""
