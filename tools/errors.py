class BuildError(Exception):
    """Something cannot be built, for the reason in the message."""
