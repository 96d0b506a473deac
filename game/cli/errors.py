class UsageError(Exception):
    """Bad input to a command, whose message is the one line that the user sees."""
