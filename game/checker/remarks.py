"""What the checker has to say, kept apart from the language that it will be said in."""

from ..text.language import Translator


class Remark:
    def __init__(self, message: str, **values: object) -> None:
        self.message, self.values = message, values

    def worded(self, tr: Translator) -> str:
        return tr(self.message, **self.values)


class Unreadable(ValueError):
    """The list gets no verdict."""

    def __init__(self, message: str, line: int | None = None, **values: object) -> None:
        super().__init__(message.format(**values))
        self.remark, self.line = Remark(message, **values), line

    def worded(self, tr: Translator) -> str:
        reason = self.remark.worded(tr)
        return tr("Line {line}: {reason}", line=self.line, reason=reason) if self.line else reason
