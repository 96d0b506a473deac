"""The unfinished games of one mode, each in a file, shared by every open copy of the game.

A game replaces only the files that it has come from, or whose moves it repeats. So if two tabs or
two devices play one game apart, both versions are kept.
"""

from itertools import count
from typing import NamedTuple

from ..engine import Puzzle
from ..storage import Fields, Store, as_text, combined
from .game_format import FREE, GameData, decode_game, encode_game, file_name, kind_and_number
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
    """The stored games that can be continued."""

    def __init__(self, store: Store, finished: Finished, kind: str) -> None:
        self._store = store
        self._finished = finished
        self._kind = kind
        self._writer = RunWriter()
        self._files: dict[str, _Save] = {}
        self._unwritten: dict[SavedGame, _Save] = {}
        self.reload()

    def reload(self) -> None:
        """Read what other copies have written. A file whose text is the same is not decoded."""
        self._finished.reload()
        with self._store.reporting():
            self._read_files()

    def games(self) -> list[SavedGame]:
        """Those with a move, newest first, as of the last reading."""
        return [save.game for save in self._saves() if save.game.has_moves]

    def find(self, puzzle: Puzzle, number: int | None = None) -> SavedGame | None:
        """The puzzle's game with that number, or else its newest."""
        found = [save.game for save in self._saves() if save.game.puzzle == puzzle]
        numbered = [game for game in found if self.number_of(game) == number]
        return next(iter(numbered + found), None)

    def name_of(self, game: SavedGame) -> str | None:
        """The game's file, once it has one."""
        return next((n for n, save in self._files.items() if save.version == game.version), None)

    def number_of(self, game: SavedGame) -> int:
        return kind_and_number(self.name_of(game) or "")[1]

    def latest(self, game: SavedGame) -> SavedGame | None:
        """The game as any copy last left it; None if another copy has finished it."""
        self.reload()
        if not game.version:
            return game
        ours = _Save(game, game.version, game.data)
        later = (s.game for s in self._saves() if s.is_ahead_of(ours) and s.data != ours.data)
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
        self.write()

    def adopt(self, games: list[SavedGame]) -> None:
        """Take in games from elsewhere, newest first."""
        self.reload()
        ours = self._saves()
        for game in map(SavedGame.copy, reversed(games)):
            alike = [save for save in ours if save.game.puzzle == game.puzzle]
            # A later state of a game may have fewer moves, and is still news.
            others = (save.game for save in alike if not includes(game.version, save.version))
            if not any(other.repeats(game) for other in others):
                # A game of this puzzle that is as far on must still be the one that opens.
                moves = game.run_to_continue.moves
                ahead = [s.order or 0 for s in alike if s.game.run_to_continue.moves >= moves]
                order = max(0, max(ahead) - 1) if ahead else None
                self._unwritten[game] = _Save(game, game.version, game.data, order)
        self.write()

    def write(self) -> None:
        self._store.keep_writing(self._kind, self._write)

    def _is_finished(self, save: _Save) -> bool:
        return includes(self._finished.value, save.version)

    def _saves(self) -> list[_Save]:
        waiting = list(reversed(self._unwritten.values()))
        stored = sorted(self._files.values(), key=lambda save: -(save.order or 0))
        kept = [s for s in stored if not any(includes(w.version, s.version) for w in waiting)]
        return [s for s in waiting + kept if not (s.game.run.solved or self._is_finished(s))]

    def _read_files(self) -> None:
        files = {}
        for name in self._store.storage.names():
            if kind_and_number(name)[0] != self._kind:
                continue
            known = self._files.get(name)
            text = self._store.read_text(name)
            is_same = known and known.text == text
            if save := known if is_same else text is not None and self._decode(name, text):
                files[name] = save
            elif known and (self._store.is_barred(name) or name not in self._store.names()):
                # The file has been spoilt since this copy read it, so its game is written anew.
                self._unwritten.setdefault(known.game, known)
                self._store.write_later(self._kind, self._write)
        self._files = files

    def _decode(self, name: str, text: str) -> _Save | None:
        def decode(fields: Fields) -> _Save:
            game = decode_game(fields, is_level=self._kind != FREE)
            if name != file_name(self._kind, game.puzzle, kind_and_number(name)[1]):
                raise ValueError("the file is named for another puzzle")
            return _Save(game, game.version, game.data, fields.count("order"), text)

        return self._store.decode(name, text, decode)

    def _write(self) -> bool:
        self._read_files()
        self._unwritten = {g: s for g, s in self._unwritten.items() if not self._write_game(s)}
        over = [name for name, save in self._files.items() if self._is_finished(save)]
        can_remove = not over or self._finished.name not in self._store.waiting
        return can_remove and all(map(self._remove, over)) and not self._unwritten

    def _write_game(self, save: _Save) -> bool:
        game, version, data, order, _ = save
        alike = {name: old for name, old in self._files.items() if old.game.puzzle == game.puzzle}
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
        if order is None:
            order = max((old.order or 0 for old in self._files.values()), default=0) + 1
        name = replaced[0] if replaced else self._free_name(game.puzzle)
        content = {"order": order, "changes": version, **data}
        if not self._store.write(name, content):
            return False
        game.version = version
        self._files[name] = _Save(game, version, data, order, as_text(content))
        return all(map(self._remove, replaced[1:]))

    def _free_name(self, puzzle: Puzzle) -> str:
        taken = set(self._store.storage.names())
        return next(
            name for n in count() if (name := file_name(self._kind, puzzle, n)) not in taken
        )

    def _remove(self, name: str) -> bool:
        if removed := self._store.remove(name):
            del self._files[name]
        return removed
