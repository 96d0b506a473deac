"""A small interface toolkit that knows nothing of Hanoi."""
