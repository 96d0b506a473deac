"""The short fade from one screen to the next."""

from pygame import Surface

SECONDS = 0.15
_FIRST_STEP = 1 / 60  # The first frame already shows some of the new screen.


class Fade:
    """Blends a new picture into the window, which still holds the old one."""

    def __init__(self, window: Surface, blend: int) -> None:
        self.picture = Surface(window.size, 0, window)
        self._window = window
        self._blend = blend
        self._began: float | None = None
        self._shown = 0.0  # The window has this share of the new picture.
        self._skipped = False

    def restart(self) -> None:
        self._began = None
        self._shown = 0.0
        self._skipped = False

    def skip(self) -> None:
        self._skipped = True

    def step(self, now: float) -> bool:
        """Whether more is to come. Blending in place needs no copy of the old picture."""
        if self._began is None:
            self._began = now - _FIRST_STEP
        share = (now - self._began) / SECONDS
        if share >= 1 or self._skipped:
            self.picture.set_alpha(None)
            self._window.blit(self.picture)
            return False
        eased = share * (2 - share)
        if alpha := round(255 * (eased - self._shown) / (1 - self._shown)):
            self.picture.set_alpha(alpha)
            self._window.blit(self.picture, (0, 0), special_flags=self._blend)
            self._shown = eased
        return True
