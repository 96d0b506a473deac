"""Pictures of the puzzle, shared by the scenes."""
