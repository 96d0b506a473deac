"""The recursive program: running line by line, and with blanks to fill in."""
