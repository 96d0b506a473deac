class UsageError(Exception):
    """Bad input to a command, with one line for the user about each mistake."""
