"""Adds one player's saves to another's. Nothing gets worse, and twice is the same as once."""

from typing import NamedTuple

from ..journey.saves import JourneySaves
from ..player.profile import Profile
from ..player.saved_games import SavedGames
from ..storage.protocol import Storage


class Saves(NamedTuple):
    """All that is kept for one player."""

    profile: Profile
    journey: JourneySaves

    @classmethod
    def read_from(cls, storage: Storage) -> "Saves":
        profile = Profile(storage)
        saves = cls(profile, JourneySaves(profile.store))
        saves.journey.reload()
        return saves

    @property
    def saved_games(self) -> tuple[SavedGames, ...]:
        return self.profile.saved_games, *self.journey.saved_games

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
        self.journey.progress.merge(other.journey.progress)
        kinds = zip(self.saved_games, other.saved_games, strict=True)
        return sum(not here.adopt(game) for here, there in kinds for game in there.games()[::-1])
