"""Adds one player's saves to another's. Nothing gets worse, and twice is the same as once."""

from typing import NamedTuple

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
        ours.help_seen.merge(theirs.help_seen)
        ours.last_wins.merge(theirs.last_wins)
        for win in theirs.last_wins.runs:
            ours.saved_games.remove_won_elsewhere(win)
        left_out = sum(
            not ours.saved_games.adopt(game) for game in theirs.saved_games.games()[::-1]
        )
        return left_out + self._merge_journey(other)

    def _merge_journey(self, theirs: "Saves") -> int:
        other = theirs.journey
        progress = self.journey.progress
        solved_since = {
            level(number).puzzle for number in progress.scores.keys() - other.progress.scores
        }
        left_out = 0
        for here, there in zip(self.journey.saved_games, other.saved_games, strict=True):
            begun = {game.puzzle for game in here.games()}
            for game in there.games()[::-1]:
                if game.puzzle in solved_since:
                    continue
                left_out += not here.adopt(game)
                # Help on another device must not cost a game that is under way here its stars.
                is_held = theirs.profile.help_seen.is_held(game.puzzle)
                if game.puzzle not in begun and (
                    is_held or other.progress.has_old_help(game.puzzle)
                ):
                    self.profile.help_seen.hold(game.puzzle, True)
        progress.merge(other.progress)
        return left_out
