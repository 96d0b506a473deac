"""The player's options."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from ..engine.pace import Speed
from ..engine.puzzle import DEFAULT_DISKS, Puzzle
from ..formats.puzzle_keys import puzzle_keys, stored_puzzle
from ..storage.document import Document
from ..storage.fields import Fields
from ..storage.store import Store


@dataclass(frozen=True)
class Options:
    """All that the player can choose, with the defaults."""

    language: str | None = None  # None follows the system.
    reduced_motion: bool | None = None  # None follows the system.
    sound: bool = True
    numbers: bool = True
    fullscreen: bool = False
    speed: Speed = Speed.NORMAL
    ghost: bool = False
    light: bool = False
    large_text: bool = False
    # In one-switch play the focus rests this long on each control. Zero is off.
    scan_milliseconds: int = 0
    # What the menu opens with: the puzzle that was last chosen on it, or reached by One more disk.
    puzzle: Puzzle = Puzzle.tower(DEFAULT_DISKS)  # noqa: RUF009 (it is frozen)
    random_start: bool = False
    clock: bool = True
    volume: int = 100  # percent
    knows_help_rule: bool = False  # The key is not that of 08a59f7, whose rule was another.
    place: str = "paris"  # This place stands behind every board outside the journey.


_FLAGS = (
    "reduced_motion",
    "sound",
    "numbers",
    "fullscreen",
    "random_start",
    "ghost",
    "light",
    "large_text",
    "clock",
    "knows_help_rule",
)


def _decode(fields: Fields) -> Options:
    saved = fields.child("options")
    values: dict[str, Any] = {key: saved.flag(key) for key in _FLAGS if saved.has(key)}
    values |= {key: saved.text(key) for key in ("language", "place") if saved.has(key)}
    if saved.has("scan_milliseconds"):
        values["scan_milliseconds"] = saved.count("scan_milliseconds", 60_000)
    if saved.has("volume"):
        values["volume"] = saved.count("volume", 100)
    if saved.has("speed"):
        values["speed"] = Speed(saved.text("speed"))
    if saved.has("puzzle"):
        values["puzzle"] = stored_puzzle(saved.texts("puzzle"))
    return Options(**values)


def _encode(options: Options) -> dict[str, object]:
    return {"options": {**asdict(options), "puzzle": puzzle_keys(options.puzzle)}}


class Preferences:
    """The saved options, under whatever a link or a flag sets for this visit alone."""

    def __init__(self, store: Store) -> None:
        self._saved = Document(store, "options.json", Options(), _decode, _encode)
        self._for_visit: dict[str, Any] = {}
        self.options = self._saved.value

    def set_for_visit(self, **values: object) -> None:
        self._for_visit |= {key: value for key, value in values.items() if value is not None}
        self.options = replace(self._saved.value, **self._for_visit)

    def is_for_visit(self, key: str) -> bool:
        return key in self._for_visit

    def merge(self, other: "Preferences") -> None:
        """What was chosen here stays. Full screen belongs to the device."""
        usual = vars(Options())

        def change(options: Options) -> Options:
            unchosen = {key for key in usual if vars(options)[key] == usual[key]} - {"fullscreen"}
            return replace(options, **{key: vars(other._saved.value)[key] for key in unchosen})

        self._saved.improve(change)
        self.set_for_visit()

    def change(self, **values: Any) -> None:
        for key in values:
            self._for_visit.pop(key, None)
        self._saved.change(lambda options: replace(options, **values))
        self.set_for_visit()
