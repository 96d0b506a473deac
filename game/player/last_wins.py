"""The last few wins, so that a win screen comes back after a reload in any tab."""

from ..engine.puzzle import Puzzle
from ..engine.run import Run
from ..storage.document import Document
from ..storage.fields import Fields
from ..storage.store import Store
from .game_format import decode_game, encode_game
from .results import Records
from .run_format import RunWriter
from .saved_game import SavedGame

_KEPT_WINS = 5
_MOST_KEPT_MOVES = 5000  # Older wins give way to this, so that the file stays quick to read.

Wins = tuple[tuple[Run, Records], ...]


class LastWins:
    """The newest finished run of a few puzzles, with what each did for the results."""

    def __init__(self, store: Store) -> None:
        self._document: Document[Wins] = Document(store, "wins.json", (), _decode, _encode)

    @property
    def has_any(self) -> bool:
        return bool(self._document.value)

    def reload(self) -> None:
        self._document.reload()

    @property
    def runs(self) -> list[Run]:
        return [run for run, _ in self._document.value]

    def merge(self, other: "LastWins") -> None:
        """Theirs only fill the room that is left."""
        known = {run.puzzle for run in self.runs}
        room = max(0, _KEPT_WINS - len(known))
        if new := [win for win in other._document.value if win[0].puzzle not in known][:room]:
            self._document.change(lambda wins: (*wins, *new))

    def find(self, puzzle: Puzzle) -> tuple[Run, Records] | None:
        self._document.reload()
        return next((win for win in self._document.value if win[0].puzzle == puzzle), None)

    def add(self, run: Run, records: Records) -> None:
        def change(wins: Wins) -> Wins:
            others = [
                w for w in wins if w[0].puzzle != run.puzzle and w[0].moves <= _MOST_KEPT_MOVES
            ]
            return ((run, records), *others[: _KEPT_WINS - 1])

        self._document.change(change)


def _decode(fields: Fields) -> Wins:
    return tuple(
        (
            decode_game(win, solved=True).run,
            Records(*map(win.child("records").flag, Records._fields)),
        )
        for win in fields.children("wins")
    )


def _encode(wins: Wins) -> dict[str, object]:
    return {
        "wins": [
            {**encode_game(SavedGame(run), 0, RunWriter()), "records": records._asdict()}
            for run, records in wins
        ]
    }
