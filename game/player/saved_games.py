"""The unfinished games of one mode, each in a file, shared by every open copy of the game.

A game replaces only the files that it has come from, or whose moves it repeats. So if two tabs or
two devices play one game apart, both versions are kept.
"""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from ..engine import Puzzle
from ..storage import Fields, Store, as_text, combined
from .game_format import FREE, GameData, decode_game, encode_game, file_name, kind_and_number
from .game_index import GameIndex
from .run_format import RunWriter
from .saved_game import SavedGame
from .versions import Finished, Version, includes

_LATER_BY = "helped", "hints", "milliseconds"


class _Save(NamedTuple):
    """A game as it was at one moment. The game itself may have gone on since."""

    game: SavedGame
    version: Version
    data: GameData
    order: int | None = None  # A count orders the games, since the date can jump.
    text: str = ""

    def is_ahead_of(self, other: "_Save") -> bool:
        """Of two saves with the same moves, the one with more help or time is the later."""
        if self.version != other.version:
            return includes(self.version, other.version)
        ours, theirs = ([s.data["run"][key] for key in _LATER_BY] for s in (self, other))
        is_same_run = self.data["run"]["identity"] == other.data["run"]["identity"]
        return (is_same_run and ours > theirs) or self.data == other.data


def _moves_in(data: GameData) -> list[object]:
    """A restart changes a game only with its first move, since until then it can be taken back."""
    run = data.get("previous") or data.get("run", {})
    return [run.get(key) for key in ("identity", "history", "moves")]


class SavedGames:
    """The stored games that can be continued. A puzzle's files are read when it is asked for."""

    def __init__(self, store: Store, finished: Finished, index: GameIndex, kind: str) -> None:
        self._store = store
        self._finished = finished
        self._index = index
        self._kind = kind
        self._writer = RunWriter()
        self._files: dict[str, _Save] = {}
        self._names: dict[Puzzle, set[str]] = {}
        self._up_to_date: set[Puzzle] = set()
        self._over: set[str] = set()  # These files were found to hold finished games.
        self._unwritten: dict[SavedGame, _Save] = {}

    @property
    def unwritten(self) -> list[SavedGame]:
        """Those that the storage has refused, newest first."""
        return [save.game for save in reversed(self._unwritten.values()) if self._is_open(save)]

    def reload(self) -> None:
        """Read anew what other copies may have written."""
        self._finished.reload()
        self._up_to_date.clear()

    def load(self, name: str) -> SavedGame | None:
        """The game in that file, if it has a move and no later state is waiting to be written."""
        save = self._read(name)
        is_shown = save and any(save is each for each in self._saves(save.game.puzzle))
        return save.game if save and is_shown and save.game.has_moves else None

    def of_puzzle(self, puzzle: Puzzle) -> list[SavedGame]:
        """Newest first."""
        return [save.game for save in self._saves(puzzle) if save.game.has_moves]

    def find(self, puzzle: Puzzle, number: int | None = None) -> SavedGame | None:
        """The puzzle's game with that number, or else its newest."""
        if number:
            self._read(file_name(self._kind, puzzle, number))
        found = [save.game for save in self._saves(puzzle)]
        numbered = [game for game in found if self.number_of(game) == number]
        return next(iter(numbered + found), None)

    def name_of(self, game: SavedGame) -> str | None:
        """The game's file, once it has one."""
        names = self._names.get(game.puzzle, ())
        return next((name for name in names if self._files[name].version == game.version), None)

    def number_of(self, game: SavedGame) -> int:
        return kind_and_number(self.name_of(game) or "")[1]

    def latest(self, game: SavedGame) -> SavedGame | None:
        """The game as any copy last left it; None if another copy has finished it."""
        self.reload()
        if not game.version:
            return game
        ours = _Save(game, game.version, game.data)
        saves = self._saves(game.puzzle)
        others = (s for s in saves if (s.version, s.data) != (ours.version, ours.data))
        later = (s.game for s in others if s.is_ahead_of(ours))
        return next(later, None if self._is_finished(ours) else game)

    def save(self, game: SavedGame, now: float) -> None:
        if game.run.solved or not (game.has_moves or game.version):
            return
        data = encode_game(game, now, self._writer)
        if _moves_in(data) != _moves_in(game.data):
            game.count_change()
        if data != game.data:
            game.data = data
            self._unwritten.pop(game, None)
            self._unwritten[game] = _Save(game, game.version, data)
            self.write()

    def finish(self, game: SavedGame) -> None:
        self._finished.add(game.version)
        self._stored(game.puzzle)
        self.write()

    def remove(self, shown: SavedGame) -> Callable[[], None]:
        """Returns what brings it back. The file goes first, as a full storage needs its room."""
        if not (game := self.latest(shown)):
            return lambda: None
        name = self.name_of(game)
        order = self._files[name].order if name else None
        self._unwritten.pop(game, None)
        if name:
            self._remove(name)
        self.finish(game)

        def bring_back() -> None:
            game.count_change()  # Only a later state of it is not finished.
            self._unwritten[game] = _Save(game, game.version, game.data, order)
            self.write()

        return bring_back

    def adopt(self, game: SavedGame, order: int) -> None:
        """Take in a game from elsewhere, with the next `write`."""
        game, alike = game.copy(), self._saves(game.puzzle)
        # A later state of a game may have fewer moves, and is still news.
        others = (save.game for save in alike if not includes(game.version, save.version))
        if not any(other.repeats(game) for other in others):
            # A game of this puzzle that is as far on must still be the one that opens.
            moves = game.run_to_continue.moves
            stored = self._stored(game.puzzle).values()
            ahead = [s.order or 0 for s in stored if s.game.run_to_continue.moves >= moves]
            is_later = any(includes(game.version, save.version) for save in stored)
            order = max(0, max(ahead) - 1) if ahead and not is_later else order
            self._unwritten[game] = _Save(game, game.version, game.data, order)

    def write(self) -> None:
        self._store.keep_writing(self._kind, self._write)

    def _is_finished(self, save: _Save) -> bool:
        return includes(self._finished.value, save.version)

    def _is_open(self, save: _Save) -> bool:
        return not (save.game.run.solved or self._is_finished(save))

    def _saves(self, puzzle: Puzzle) -> list[_Save]:
        stored = sorted(self._stored(puzzle).values(), key=lambda save: -(save.order or 0))
        waiting = [s for s in reversed(self._unwritten.values()) if s.game.puzzle == puzzle]
        kept = [s for s in stored if not any(includes(w.version, s.version) for w in waiting)]
        return list(filter(self._is_open, waiting + kept))

    def _stored(self, puzzle: Puzzle) -> dict[str, _Save]:
        if puzzle not in self._up_to_date:
            self._up_to_date.add(puzzle)
            unread, number, last = set(self._names.get(puzzle, ())), 0, -1
            while number <= max(last, self._index.highest) + 1:
                unread.discard(name := file_name(self._kind, puzzle, number))
                last = number if self._read(name) else last
                number += 1
            for name in unread:
                self._read(name)
        stored = {name: self._files[name] for name in sorted(self._names.get(puzzle, ()))}
        self._over.update(name for name, save in stored.items() if self._is_finished(save))
        return stored

    def _read(self, name: str) -> _Save | None:
        """A file whose text is the same as before is not decoded again."""
        known, times_spoilt = self._files.get(name), self._store.times_spoilt
        text = self._store.read_text(name)
        if known and known.text == text:
            return known
        save = None if text is None else self._decode(name, text)
        if known and self._store.times_spoilt > times_spoilt:
            # The file has been spoilt since this copy read it, so its game is written anew.
            self._unwritten.setdefault(known.game, known)
            self._store.write_later(self._kind, self._write)
        self._keep(name, save)
        return save

    def _keep(self, name: str, save: _Save | None) -> None:
        if save:
            self._files[name] = save
            self._names.setdefault(save.game.puzzle, set()).add(name)
        elif gone := self._files.pop(name, None):
            self._names[gone.game.puzzle].discard(name)

    def _decode(self, name: str, text: str) -> _Save | None:
        def decode(fields: Fields) -> _Save:
            game = decode_game(fields, is_level=self._kind != FREE)
            if name != file_name(self._kind, game.puzzle, kind_and_number(name)[1]):
                raise ValueError("the file is named for another puzzle")
            return _Save(game, game.version, game.data, fields.count("order"), text)

        return self._store.decode(name, text, decode)

    def _write(self) -> bool:
        self._index.reload()
        for game, save in list(self._unwritten.items()):
            self._up_to_date.discard(game.puzzle)
            if self._write_game(save):
                del self._unwritten[game]
        self._index.write()
        over = [name for name in list(self._over) if self._is_over(name)]
        can_remove = not over or self._finished.name not in self._store.waiting
        return can_remove and all(map(self._remove, over)) and not self._unwritten

    def _is_over(self, name: str) -> bool:
        """Another copy may have put a game of its own under that name meanwhile."""
        if not (is_over := bool((save := self._read(name)) and self._is_finished(save))):
            self._over.discard(name)
        return is_over

    def _write_game(self, save: _Save) -> bool:
        game, version, data, order, _ = save
        alike = self._stored(game.puzzle)
        own = [name for name, old in alike.items() if includes(version, old.version)]
        if not own:  # Another copy may have finished the game, and removed its file.
            self._finished.reload()
        if self._is_finished(save) or any(old.is_ahead_of(save) for old in alike.values()):
            return True
        replaced = own + [n for n, old in alike.items() if n not in own and game.repeats(old.game)]
        for old in map(alike.__getitem__, replaced):
            if old.version == save.version:  # Only a move makes a game newer.
                order = old.order
            version = combined(version, old.version, max)
        name = replaced[0] if replaced else self._free_name(game.puzzle)
        if order is None:
            order = self._index.top + (self._index.newest()[:1] != [name])
        content = {"order": order, "changes": version, **data}
        if not self._store.write(name, content):
            return False
        game.version = version
        self._keep(name, _Save(game, version, data, order, as_text(content)))
        self._index.note(name, order)
        return all(map(self._remove, replaced[1:]))

    def _free_name(self, puzzle: Puzzle) -> str:
        names = (file_name(self._kind, puzzle, number) for number in count())
        return next(n for n in names if not (self._read(n) or self._store.is_barred(n)))

    def _remove(self, name: str) -> bool:
        if removed := self._store.remove(name):
            self._keep(name, None)
        return removed
