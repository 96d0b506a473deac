"""Adds one player's saves to another's. Nothing gets worse, and twice is the same as once."""

from typing import NamedTuple

from ..engine.daily import daily
from ..engine.puzzle import Puzzle
from ..journey.levels import level
from ..journey.saves import JourneySaves
from ..player.profile import Profile
from ..storage.protocol import Storage


class Saves(NamedTuple):
    """All that is kept for one player."""

    profile: Profile
    journey: JourneySaves

    @classmethod
    def read_from(cls, storage: Storage) -> "Saves":
        profile = Profile(storage)
        saves = cls(profile, JourneySaves(profile.store))
        saves.reload()
        return saves

    def reload(self) -> None:
        self.profile.reload()
        self.journey.reload()

    def merge(self, other: "Saves") -> int:
        """Returns the number of unfinished games that there was no room for."""
        ours, theirs = self.profile, other.profile
        # Somebody who plays here already has the options that suit this device.
        if ours.is_blank and not self.journey.has_begun:
            ours.preferences.merge(theirs.preferences)
        ours.results.merge(theirs.results)
        ours.stars.merge(theirs.stars)
        ours.daily_results.merge(theirs.daily_results)
        ours.lesson_progress.merge(theirs.lesson_progress)
        ours.last_wins.merge(theirs.last_wins)
        for win in theirs.last_wins.runs:
            ours.saved_games.remove_won_elsewhere(win)
        left_out = sum(
            not ours.saved_games.adopt(game) for game in theirs.saved_games.games()[::-1]
        )
        won_here = self._won_only_here(other)
        for here, there in zip(self.journey.saved_games, other.journey.saved_games, strict=True):
            games = (game for game in there.games()[::-1] if game.puzzle not in won_here)
            left_out += sum(not here.adopt(game) for game in games)
        self.journey.progress.merge(other.journey.progress)
        # Help on another device must not cost the game that opens here its stars.
        self._merge_help(other, spared=won_here | self._under_way_without_help())
        return left_out

    def _won_only_here(self, other: "Saves") -> set[Puzzle]:
        """The levels, and the days with help there, that have been finished here since."""
        levels = self.journey.progress.scores.keys() - other.journey.progress.scores
        ours, theirs = self.profile.daily_results, other.profile
        days = (day for day in ours.days if ours.own_result(day) and theirs.is_spoilt(day))
        return {level(number).puzzle for number in levels} | {daily(day).puzzle for day in days}

    def _under_way_without_help(self) -> set[Puzzle]:
        kinds = self.profile.saved_games, *self.journey.saved_games
        newest = {game.puzzle: game for kind in kinds for game in kind.games()[::-1]}
        return {puzzle for puzzle, game in newest.items() if not game.run_to_continue.assisted}

    def _merge_help(self, other: "Saves", spared: set[Puzzle]) -> None:
        seen = self.profile.help_seen
        seen.merge(other.profile.help_seen, spared)
        for kind in other.journey.saved_games:
            for game in kind.games():
                # With no move on the board, that help had ended with its visit.
                is_held = game.run.moves and other.journey.progress.has_old_help(game.puzzle)
                if is_held and game.puzzle not in spared:
                    seen.hold(game.puzzle, True)
