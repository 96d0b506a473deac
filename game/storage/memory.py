"""Storage that lasts as long as the process."""

from contextlib import AbstractContextManager, nullcontext


class MemoryStorage:
    """Keeps texts in a dictionary."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def names(self) -> list[str]:
        return list(self.texts)

    def read(self, name: str, limit: int) -> str | None:
        text = self.texts.get(name)
        if text is not None and len(text) > limit:
            raise ValueError(f"over {limit} bytes")
        return text

    def write(self, name: str, text: str) -> None:
        self.texts[name] = text

    def rename(self, name: str, new_name: str) -> None:
        self.texts[new_name] = self.texts.pop(name)

    def remove(self, name: str) -> None:
        self.texts.pop(name, None)

    def locked(self) -> AbstractContextManager[object]:
        return nullcontext()
