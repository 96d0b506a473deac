class BuildError(Exception):
    """The site cannot be built, for the reason in the message."""
