"""What the player has won on the journey."""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine.puzzle import Puzzle
from ..engine.run import MOST_STARS
from ..formats.links import LAST_LEVEL
from ..player.game_format import puzzle_key
from ..storage.document import Document
from ..storage.fields import Fields
from ..storage.store import Store


class Score(NamedTuple):
    """The most stars and the fewest moves of one level."""

    stars: int
    moves: int

    def best_with(self, other: "Score") -> "Score":
        return Score(max(self.stars, other.stars), min(self.moves, other.moves))


class _Stored(NamedTuple):
    scores: Mapping[int, Score]
    last: int = 1
    helped: tuple[str, ...] = ()  # Release 08a59f7 kept the help on levels here.


class Progress:
    """The stored scores, and the level last played."""

    def __init__(self, store: Store) -> None:
        self._document = Document(store, "journey.json", _Stored({}), _decode, _encode)

    def reload(self) -> None:
        self._document.reload()

    @property
    def scores(self) -> Mapping[int, Score]:
        return self._document.value.scores

    @property
    def golden_disks(self) -> int:
        return len(self.scores)

    @property
    def next_level(self) -> int:
        """The first unsolved level from the one last played on, or else that one."""
        last = self._document.value.last
        onward = [*range(last, LAST_LEVEL + 1), *range(1, last)]
        return next((number for number in onward if number not in self.scores), last)

    def stars(self, number: int) -> int:
        score = self.scores.get(number)
        return score.stars if score else 0

    def has_old_help(self, puzzle: Puzzle) -> bool:
        return puzzle_key(puzzle) in self._document.value.helped

    def drop_old_help(self, puzzle: Puzzle) -> None:
        key = puzzle_key(puzzle)
        self._document.change(
            lambda stored: stored._replace(helped=tuple(k for k in stored.helped if k != key))
        )

    def note_played(self, number: int) -> None:
        if number != self._document.value.last:
            self._document.change(lambda stored: stored._replace(last=number))

    def merge(self, other: "Progress") -> None:
        theirs = other._document.value

        def change(ours: _Stored) -> _Stored:
            scores = {n: s.best_with(ours.scores.get(n, s)) for n, s in theirs.scores.items()}
            last = theirs.last if ours.last == 1 else ours.last
            return ours._replace(scores={**ours.scores, **scores}, last=last)

        self._document.improve(change)

    def enter(self, number: int, score: Score) -> None:
        def change(stored: _Stored) -> _Stored:
            best = score.best_with(stored.scores.get(number, score))
            return stored._replace(scores={**stored.scores, number: best}, last=number)

        self._document.change(change)


def _decode(fields: Fields) -> _Stored:
    scores = {
        each.count("level", LAST_LEVEL, 1): Score(
            each.count("stars", MOST_STARS, 1), each.count("moves", least=1)
        )
        for each in fields.children("levels")
    }
    helped = tuple(each.text("puzzle") for each in fields.children("helped"))
    return _Stored(scores, fields.count("last", LAST_LEVEL, 1), helped)


def _encode(stored: _Stored) -> dict[str, object]:
    return {
        "levels": [{"level": n, **stored.scores[n]._asdict()} for n in sorted(stored.scores)],
        "last": stored.last,
        "helped": [{"puzzle": key} for key in stored.helped],
        # A tab that still runs an older release sets a file without this key aside.
        "knows_price": False,
    }
