"""The unfinished games, each in a file of its own, shared by every copy of the game that is open.

A copy writes a game only if it has changed it, and only over the version that it started from. If
another copy has played that game on meanwhile, both versions are kept.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..engine.daily import daily
from ..engine.puzzle import Puzzle
from ..engine.run import Run
from ..storage.fields import Fields
from ..storage.store import Store, Trouble, as_text
from .game_format import GameData, GameFiles, Moves, decode_game, encode_game, moves_in
from .run_format import RunWriter
from .saved_game import SavedGame
from .versions import continues, grew_from, is_helped, stands_in_for

KEPT_GAMES = 20
FREE_GAMES = GameFiles(KEPT_GAMES)
_WAITING = "games"  # Each kind of game waits in the store under a name that ends in this.


@dataclass(eq=False)
class _Origin:
    """The file that a game came from, and what it held when this copy last read or wrote it."""

    name: str | None = None
    data: GameData | None = None


class _Version(NamedTuple):
    game: SavedGame
    data: GameData
    is_fresh: bool = False  # A restarted run takes the file over, and inherits no help.
    order: int | None = None  # Without one, it is the newest.


class _File(NamedTuple):
    order: int  # A count orders the games, since the date can jump.
    text: str
    game: SavedGame
    data: GameData


class SavedGames:
    """The stored games that can be continued."""

    def __init__(
        self,
        store: Store,
        last_win: Callable[[Puzzle], Run | None] = lambda _: None,
        names: GameFiles = FREE_GAMES,
    ) -> None:
        self._names = names
        self._waiting_as = f"{names.prefix} {_WAITING}".strip()
        self._store = store
        self._last_win = last_win
        self._writer = RunWriter()
        self._files: dict[str, _File] = {}
        self._origins: WeakKeyDictionary[Run, _Origin] = WeakKeyDictionary()
        self._unwritten: dict[_Origin, _Version] = {}
        self._to_remove: dict[str, Moves] = {}  # Each file goes only if it still has these moves.
        self.reload()

    def reload(self) -> None:
        """Read what other copies have written. A file whose text is the same is not decoded."""
        try:
            self._read_files()
        except OSError:
            self._store.report(Trouble.UNAVAILABLE)

    def games(self) -> list[SavedGame]:
        """Those with a move, newest first, as of the last reading."""
        return [game for game in self._every_game() if game.has_moves]

    def find(self, puzzle: Puzzle, number: int | None = None) -> SavedGame | None:
        """The puzzle's game with that number, or else its newest."""
        found = [game for game in self._every_game() if game.puzzle == puzzle]
        numbered = [game for game in found if self.number_of(game) == number]
        return next(iter(numbered + found), None)

    def resume(self, puzzle: Puzzle, number: int | None = None) -> SavedGame:
        self.reload()
        return self.find(puzzle, number) or SavedGame(Run(puzzle))

    def resume_day(self, day: date, number: int | None = None) -> SavedGame:
        game = self.resume(daily(day).puzzle, number)
        game.run.set_day(day)
        game.run_to_continue.set_day(day)
        return game

    def start(self, puzzle: Puzzle, now: float, day: date | None = None) -> SavedGame:
        """A fresh run. An unfinished one of the same puzzle is an Undo away."""
        game = self.resume(puzzle)
        game.restart(puzzle, now)
        game.run.set_day(day or game.run.day)
        return game

    def name_of(self, game: SavedGame) -> str | None:
        """The game's file, once it has one."""
        return self._origin_of(game).name

    def number_of(self, game: SavedGame) -> int:
        return self._names.number_in(self.name_of(game) or "") or 0

    def latest(self, game: SavedGame) -> SavedGame | None:
        """The game as any copy last left it; None if another copy has finished it."""
        self.reload()
        origin = self._origin_of(game)
        if origin.name is None or origin in self._unwritten:
            return game
        stored = self._files.get(origin.name)
        if stored is None:
            return None
        # A clock that has run in another copy is no reason to call off a restart.
        same_moves = moves_in(stored.data) == moves_in(origin.data)
        if stored.data == origin.data or (same_moves and game.previous):
            return game
        return SavedGame(stored.game.run, stored.game.previous)

    def share_help(self, run: Run) -> None:
        """Count the help that another copy has given to the same run."""
        self.reload()
        if origin := self._origins.get(run):
            self._take_help(run, origin)

    def save(self, game: SavedGame, now: float, with_restart: bool = False) -> None:
        run = game.run
        origin = self._origin_of(game)
        # A fresh run with nothing to remember leaves the one before it stored.
        is_news = run.begun or run.assisted or (with_restart and game.previous)
        if run.solved or not is_news or not (game.has_moves or origin.name):
            return
        data = encode_game(game, now, self._writer)
        version = _Version(SavedGame(run, game.previous), data, is_fresh=run not in self._origins)
        self._origins[run] = origin
        if self._unwritten.pop(origin, None) or version.data != origin.data:
            self._unwritten[origin] = version
            self._write()

    def adopt(self, game: SavedGame) -> bool:
        """Take in a game from elsewhere. False if that would push one of these out."""
        self.reload()
        data = encode_game(game, 0, RunWriter())
        alike = [each for each in self._every_game() if each.puzzle == game.puzzle]
        win = self._last_win(game.puzzle)
        if (win and grew_from(win, data)) or any(_covers(each, game, data) for each in alike):
            return True
        first = self._files.get(self._names.name(game.puzzle))
        if len(self.games()) >= self._names.kept and not (
            first and stands_in_for(game.run, first.game)
        ):
            return False
        # A game of this puzzle that is as far on must still be the one that opens.
        ahead = [
            f.order
            for f in self._files.values()
            if f.game.puzzle == game.puzzle
            and f.game.run_to_continue.moves >= game.run_to_continue.moves
        ]
        order = max(0, max(ahead) - 1) if ahead else None
        self._unwritten[_Origin()] = _Version(game, data, is_fresh=True, order=order)
        self._write()
        return True

    def remove_won_elsewhere(self, win: Run) -> None:
        """Drop the game that another device has played on to this win."""
        for name, stored in self._files.items():
            game = stored.game
            if game.puzzle == win.puzzle and not game.previous and grew_from(win, stored.data):
                self._to_remove[name] = moves_in(stored.data)
        if self._to_remove:
            self._write()

    def remove(self, puzzle: Puzzle) -> None:
        """Drop every game of the puzzle."""
        self._unwritten = {o: v for o, v in self._unwritten.items() if v.game.puzzle != puzzle}
        for name, stored in self._files.items():
            if stored.game.puzzle == puzzle:
                self._to_remove[name] = moves_in(stored.data)
        self._write()

    def remove_finished(self, run: Run) -> None:
        """Drop a solved run's file, unless another copy has put other moves in it."""
        origin = self._origins.get(run)
        if origin is None:
            # The run was never saved, so it stands in only for a game whose moves it repeats.
            earlier = self.find(run.puzzle)
            if earlier is None or not stands_in_for(run, earlier):
                return
            origin = self._origin_of(earlier)
        self._unwritten.pop(origin, None)
        name = origin.name or ""
        if (stored := self._files.get(name)) and _may_replace(stored, origin, run):
            self._to_remove[name] = moves_in(stored.data)
        self._write()

    def _origin_of(self, game: SavedGame) -> _Origin:
        known = (self._origins.get(run) for run in (game.run, game.replaced) if run)
        return next(filter(None, known), None) or _Origin()

    def _every_game(self) -> list[SavedGame]:
        stored = [
            file.game
            for name, file in sorted(self._files.items(), key=lambda each: -each[1].order)
            if self._to_remove.get(name) != moves_in(file.data)
            and self._origin_of(file.game) not in self._unwritten
        ]
        games = [*(version.game for version in reversed(self._unwritten.values())), *stored]
        return [SavedGame(game.run, game.previous) for game in games if not game.run.solved]

    def _read_files(self) -> None:
        files = {}
        names = self._store.storage.names()
        for name in names:
            if (
                self._names.number_in(name) is not None
                and (text := self._store.read_text(name)) is not None
            ):
                known = self._files.get(name)
                if file := known if known and known.text == text else self._decode(name, text):
                    files[name] = file
        for name in self._files.keys() & names - files.keys():
            self._rescue(self._files[name])
        self._files = files

    def _rescue(self, file: _File) -> None:
        """A file that this copy has read is no longer usable, so its game is written anew."""
        origin = self._origin_of(file.game)
        if origin.name and origin.name not in self._to_remove and self._is_unusable(origin.name):
            origin.name = origin.data = None
            self._unwritten.setdefault(origin, _Version(file.game, file.data))
            self._store.keep_trying(self._waiting_as, self._write)

    def _is_unusable(self, name: str) -> bool:
        return self._store.is_barred(name) or name not in self._store.storage.names()

    def _decode(self, name: str, text: str) -> _File | None:
        def decode(fields: Fields) -> _File:
            game = decode_game(fields, is_level=bool(self._names.prefix))
            if name != self._names.name(game.puzzle, self._names.number_in(name) or 0):
                raise ValueError("the file is named for another puzzle")
            return _File(fields.count("order"), text, game, encode_game(game, 0, RunWriter()))

        if file := self._store.decode(name, text, decode):
            self._remember(file.game, _Origin(name, file.data))
        return file

    def _remember(self, game: SavedGame, origin: _Origin) -> None:
        for run in filter(None, (game.run, game.previous)):
            self._origins[run] = origin

    def _write(self) -> None:
        store = self._store
        try:
            with store.storage.locked():
                self._read_files()
                for origin in list(self._unwritten):
                    self._write_game(origin)
                self._remove_files()
        except OSError:
            store.report(Trouble.UNAVAILABLE)
        if self._unwritten or self._to_remove:
            store.keep_trying(self._waiting_as, self._write)
        else:
            store.written(self._waiting_as)

    def _write_game(self, origin: _Origin) -> None:
        game, data, is_fresh, _ = self._unwritten[origin]
        if not is_fresh and self._take_help(game.run, origin):
            data["run"] |= {"helped": True, "assisted": True, "hints": game.run.hints}
        name = origin.name or self._names.name(game.puzzle)
        stored = self._files.get(name)
        has_moved = not origin.name or moves_in(data) != moves_in(origin.data)
        is_taken = stored is not None and not _may_replace(stored, origin, game.run)
        if is_taken and not has_moved:
            done = self._pass_help_on(name, origin, game.run)
        elif is_taken or self._store.is_barred(name):
            done = self._write_file(self._free_name(game.puzzle), origin, game, data)
        elif not has_moved and name not in self._store.storage.names():
            done = True  # Another copy has finished it, or newer games have pushed it out.
        else:
            done = self._write_file(name, origin, game, data)
        if done:
            del self._unwritten[origin]

    def _free_name(self, puzzle: Puzzle) -> str:
        taken = set(self._store.storage.names())
        return next(name for n in count(1) if (name := self._names.name(puzzle, n)) not in taken)

    def _pass_help_on(self, name: str, origin: _Origin, run: Run) -> bool:
        """Another copy has played on, and all that this one can add is help that it has shown."""
        stored = self._files[name]
        if is_helped(origin.data) or not run.assisted or is_helped(stored.data):
            return True
        stored.game.run.count_help()
        data = encode_game(stored.game, 0, RunWriter())
        return self._write_file(name, self._origin_of(stored.game), stored.game, data)

    def _write_file(self, name: str, origin: _Origin, game: SavedGame, data: GameData) -> bool:
        order = max((file.order for file in self._files.values()), default=0) + 1
        if (version := self._unwritten.get(origin)) and version.order is not None:
            order = version.order
        # Only a move makes a game newer, so one that is merely open in a tab pushes none out.
        if (stored := self._files.get(name)) and moves_in(stored.data) == moves_in(data):
            order = stored.order
        content = {"order": order, **data}
        if written := self._store.write(name, content):
            self._to_remove.pop(name, None)
            self._files[name] = _File(order, as_text(content), game, data)
            origin.name = name
            origin.data = data
            self._remember(game, origin)
        return written

    def _remove_files(self) -> None:
        # A finished game stays until its result is safe, and none gives way to one not yet written.
        if self._unwritten or not all(name.endswith(_WAITING) for name in self._store.waiting):
            return
        for name, moves in list(self._to_remove.items()):
            stored = self._files.get(name)
            if not stored or moves_in(stored.data) != moves or self._remove_file(name):
                del self._to_remove[name]
        played = [name for name, file in self._files.items() if moves_in(file.data)]
        played.sort(key=lambda name: -self._files[name].order)
        for name in played[self._names.kept :]:
            self._remove_file(name)

    def _remove_file(self, name: str) -> bool:
        if removed := self._store.remove(name):
            del self._files[name]
        return removed

    def _take_help(self, run: Run, origin: _Origin) -> bool:
        if run.assisted or not origin.name or not origin.data or is_helped(origin.data):
            return False
        if stored := self._files.get(origin.name):
            theirs = stored.game.run
        elif (win := self._last_win(run.puzzle)) and grew_from(win, origin.data):
            theirs = win  # Another copy has finished the game, and removed its file.
        else:
            return False
        run.add_help_of(theirs)
        return run.assisted


def _covers(ours: SavedGame, theirs: SavedGame, data: GameData) -> bool:
    """Whether our game has every move of theirs, and can earn as much."""
    if ours.run.assisted and not theirs.run.assisted:
        return False
    return moves_in(encode_game(ours, 0, RunWriter())) == moves_in(data) or continues(
        ours.run, theirs
    )


def _may_replace(stored: _File, origin: _Origin, run: Run) -> bool:
    """Whether writing the run over the file would lose no move or star of another copy."""
    if moves_in(stored.data) in ([], moves_in(origin.data)):
        return True
    return continues(run, stored.game) if origin.name else stands_in_for(run, stored.game)
