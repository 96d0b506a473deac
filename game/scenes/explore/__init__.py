"""The mathematics and the history."""
