"""The unfinished games: the five newest, one for each puzzle, each in a file of its own."""

from dataclasses import replace
from datetime import date

from ..engine.daily import daily
from ..engine.position import peg_name
from ..engine.puzzle import Puzzle
from ..engine.run import Run
from ..storage.fields import Fields
from ..storage.store import Store
from .game import Game
from .run_format import RunWriter, decode_run

KEPT_GAMES = 5


def _file_name(puzzle: Puzzle) -> str:
    return f"game-{puzzle.pegs}-{puzzle.rules}-{puzzle.start}-{peg_name(puzzle.goal)}.json"


class SavedGames:
    """The stored games that can be continued."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._writer = RunWriter()
        # A count orders the games, not the date, which can jump.
        self._games: dict[str, tuple[int, Game]] = {}
        # These are the orders as this copy last read or wrote them.
        self._stored_orders: dict[str, int] = {}
        self._reload()

    def games(self) -> list[Game]:
        """Newest first."""
        kept = sorted(self._games.values(), key=lambda each: -each[0])
        return [Game(game.run, game.previous) for _, game in kept]

    def find(self, puzzle: Puzzle) -> Game | None:
        kept = self._games.get(_file_name(puzzle))
        return Game(kept[1].run, kept[1].previous) if kept else None

    def resume(self, puzzle: Puzzle) -> Game:
        self._reload()
        return self.find(puzzle) or Game(Run(puzzle))

    def resume_day(self, day: date) -> Game:
        game = self.resume(daily(day).puzzle)
        game.run.day = day
        return game

    def start(self, puzzle: Puzzle, now: float, day: date | None = None) -> Game:
        """A fresh run. An unfinished one of the same puzzle is an Undo away."""
        game = self.resume(puzzle)
        game.restart(puzzle, now)
        game.run.day = day or game.run.day
        return game

    def save(self, game: Game, now: float) -> None:
        run = game.run
        name = _file_name(game.puzzle)
        # A fresh run with nothing to remember leaves the one before it stored.
        if run.solved or not (run.begun or run.assisted):
            return
        order = max((order for order, _ in self._games.values()), default=0) + 1
        self._games[name] = order, Game(run, game.previous)
        data = {"order": order, "puzzle": run.puzzle.fields(), "run": self._encode(run, now)}
        if previous := game.previous:
            data["previous"] = self._encode(previous, now)
        if self._store.write(name, data):
            self._stored_orders[name] = order
            for oldest in self.games()[KEPT_GAMES:]:
                self.remove(oldest.puzzle)

    def remove(self, puzzle: Puzzle) -> None:
        name = _file_name(puzzle)
        # A file that cannot be removed stays known, or it would be loaded again as another copy's.
        if self._games.pop(name, None) and self._store.remove(name):
            self._stored_orders.pop(name, None)

    def _encode(self, run: Run, now: float) -> dict[str, object]:
        day = {"day": run.day.isoformat()} if run.day else {}
        return {"shuffled": run.puzzle.shuffled, **day, **self._writer.encode(run, now)}

    def _reload(self) -> None:
        """Load what another copy has saved, or its newest game could be dropped as the oldest."""
        names = self._store.names()
        for name in self._stored_orders.keys() - names if names else ():
            # Another copy has finished these games.
            del self._stored_orders[name]
            self._games.pop(name, None)
        for name in names:
            if name.startswith("game-") and name.endswith(".json"):
                order = self._store.read(name, lambda fields: fields.count("order"))
                if order is not None and order != self._stored_orders.get(name):
                    self._stored_orders[name] = order
                    self._load(name)

    def _load(self, name: str) -> None:
        def decode(fields: Fields) -> tuple[int, Game]:
            puzzle = fields.puzzle()
            if _file_name(puzzle) != name:
                raise ValueError("the file is named for another puzzle")

            def run(key: str) -> Run:
                saved = fields.child(key)
                decoded = decode_run(replace(puzzle, shuffled=saved.flag("shuffled")), saved)
                if saved.has("day"):
                    decoded.day = date.fromisoformat(saved.text("day"))
                    if daily(decoded.day).puzzle != puzzle:
                        raise ValueError("that day has another puzzle")
                return decoded

            previous = run("previous") if fields.has("previous") else None
            return fields.count("order"), Game(run("run"), previous)

        if kept := self._store.read(name, decode):
            self._games[name] = kept
