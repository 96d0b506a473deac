"""Messages that are kept apart from the language that they will be said in."""

from .language import Translator


class Remark:
    """A message with its values. A value that has words of its own is a function of `tr`."""

    def __init__(self, message: str, **values: object) -> None:
        self.message = message
        self.values = values

    def worded(self, tr: Translator) -> str:
        return tr(self.message, **{k: v(tr) if callable(v) else v for k, v in self.values.items()})


class BadInput(Remark, ValueError):
    """A link, a flag or a file cannot be used, for the reason that the message gives."""

    def __str__(self) -> str:
        return self.worded(Translator("en"))
