"""Scripts that make the sounds, the pictures and the translations."""
