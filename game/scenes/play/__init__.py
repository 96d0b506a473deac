"""Playing a puzzle by hand."""
