"""The hosts' clock."""

import time
from math import inf

# The game asks for the time in every frame, so in a longer gap it was asleep or stopped.
_LONGEST_GAP = 5.0


class WakingClock:
    """Counts only the time for which the game runs. Windows's own counter runs through sleep."""

    _asked_at = inf
    _asleep = 0.0

    def now(self) -> float:
        real = time.perf_counter()
        if real - self._asked_at > _LONGEST_GAP:
            self._asleep += real - self._asked_at
        self._asked_at = real
        return real - self._asleep
