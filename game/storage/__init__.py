"""Where saves are kept, and the versioned JSON that they are kept as."""
