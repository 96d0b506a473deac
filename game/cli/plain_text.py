"""Text from a file or a flag, made harmless for a terminal."""


def as_plain_line(text: str) -> str:
    spaced = text.replace("\u00a0", " ")  # Polish numbers are written with such spaces.
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in spaced)
