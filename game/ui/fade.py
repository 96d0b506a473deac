"""The short fade from one screen to the next."""

from pygame import BLEND_RGBA_MAX, BLEND_RGBA_MIN, SRCALPHA, Surface

SECONDS = 0.15
_FIRST_STEP = 1 / 60  # The first frame already shows some of the new screen.
_LEFT_AT_END = 0.03  # So much of the old screen is left when the new one takes its place.
_SAME_ALPHA = 16


class Fade:
    """Blends a new picture into the window, which still holds the old one."""

    def __init__(self, window: Surface, blend: int) -> None:
        # An alpha in each pixel blends three times as fast as one for the whole surface, but not
        # on a host that needs blending flags, which has no vector instructions for it.
        self.picture = Surface(window.size, 0, window) if blend else Surface(window.size, SRCALPHA)
        self._window = window
        self._blend = blend
        self.restart()

    def restart(self) -> None:
        self._began: float | None = None
        self._last = 0.0
        self._alpha = 255
        self._skipped = False

    def skip(self) -> None:
        self._skipped = True

    def step(self, now: float, *, was_painted: bool) -> bool:
        """Whether more is to come. Blending in place needs no copy of the old picture."""
        if self._began is None:
            self._began = self._last = now - _FIRST_STEP
        if now - self._began >= SECONDS or self._skipped:
            self._set_alpha(255)
            self._window.blit(self.picture)
            return False
        # Each frame takes the same share of what is left, so the alpha seldom has to change.
        alpha = round(255 * (1 - _LEFT_AT_END ** ((now - self._last) / SECONDS)))
        self._last = now
        if was_painted or abs(alpha - self._alpha) > _SAME_ALPHA:
            self._set_alpha(alpha)
        self._window.blit(self.picture, (0, 0), special_flags=self._blend)
        return True

    def _set_alpha(self, alpha: int) -> None:
        if self._blend:
            self.picture.set_alpha(alpha if alpha < 255 else None)
        else:
            if alpha > self._alpha:
                self.picture.fill((0, 0, 0, alpha), special_flags=BLEND_RGBA_MAX)
            if alpha < 255:  # Whatever has just been painted is opaque.
                self.picture.fill((255, 255, 255, alpha), special_flags=BLEND_RGBA_MIN)
        self._alpha = alpha
