class UsageError(Exception):
    """Bad input. Its message is the one line that the user sees."""
