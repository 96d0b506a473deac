"""The screens that only an exhibit has, and its policy for the others."""
