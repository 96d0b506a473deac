"""The Tower of Hanoi."""
