"""Two players on one screen: their puzzles, a round, and the score."""
