"""The last few wins, so that a win screen comes back after a reload in any tab."""

from typing import NamedTuple

from ..engine import Puzzle, Run
from ..storage import Document, Fields
from .game_format import decode_game, encode_game
from .results import Records
from .saved_game import SavedGame

_KEPT_WINS = 5
_MOST_KEPT_MOVES = 5000  # Older wins give way to this, so that the file stays quick to read.


class Win(NamedTuple):
    """A finished run, with what it did for the results."""

    run: Run
    records: Records


Wins = tuple[Win, ...]


class LastWins(Document[Wins]):
    """The newest win of a few puzzles."""

    name = "wins.json"
    default = ()

    def find(self, puzzle: Puzzle) -> Win | None:
        self.reload()
        return next((win for win in self.value if win.run.puzzle == puzzle), None)

    def enter(self, win: Win) -> None:
        def change(wins: Wins) -> Wins:
            return self.merged((win,), tuple(w for w in wins if w.run.moves <= _MOST_KEPT_MOVES))

        self.change(change)

    def merged(self, ours: Wins, theirs: Wins) -> Wins:
        """Theirs only fill the room that is left."""
        known = {win.run.puzzle for win in ours}
        return (*ours, *(win for win in theirs if win.run.puzzle not in known))[:_KEPT_WINS]

    def decode(self, fields: Fields) -> Wins:
        def win(saved: Fields) -> Win:
            records = Records(*map(saved.child("records").flag, Records._fields))
            return Win(decode_game(saved, solved=True).run, records)

        return tuple(map(win, fields.children("wins")))

    def encode(self, value: Wins) -> dict[str, object]:
        wins = [encode_game(SavedGame(w.run)) | {"records": w.records._asdict()} for w in value]
        return {"wins": wins}
