"""Sound effects. Without a sound device they are silent."""

import pygame

from ..resources import asset


class Sounds:
    """Plays sounds by name, and loads each when it is first needed."""

    def __init__(self) -> None:
        self.volume = 1.0  # An exhibit's staff set this.
        self.level = 1.0  # The player sets this.
        self._loaded: dict[str, pygame.mixer.Sound] = {}

    def play(self, name: str) -> None:
        if not self.volume or not pygame.mixer.get_init():
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(asset(f"sounds/{name}.wav"))
        sound = self._loaded[name]
        sound.set_volume(self.volume * self.level**2)  # Squaring makes the steps sound even.
        # In fast play the newest click matters most, so it may cut off the oldest.
        pygame.mixer.find_channel(True).play(sound)
