"""The outside world, behind one protocol."""
