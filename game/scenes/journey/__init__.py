"""The screens of the journey."""
