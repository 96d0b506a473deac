"""What the app expects of a scene."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from datetime import date
from functools import partial

from ...engine.puzzle import Puzzle
from ...formats.links import Link
from ...text.language import Translator
from ...ui.controls import Button
from ...ui.input import Key
from ...ui.node import Action
from ...ui.page import Page
from .context import Context
from .destinations import Destination, To, ToPlay


class Scene(ABC):
    first_focus: str | None = None  # where Enter acts before any Tab

    def __init__(self, context: Context) -> None:
        self.context = context
        self.destination: Destination | None = None  # the app takes it after each event
        self.wants_focus: str | None = None  # likewise
        self.stale = False  # set it to be built again; after input that happens anyway

    @property
    def tr(self) -> Translator:
        return self.context.tr

    @property
    def link(self) -> Link | None:
        """What leads to this scene, for an address bar."""
        return None

    @property
    def ending(self) -> bool:
        """While it is, a button that was already held down does nothing."""
        return False

    @abstractmethod
    def build(self, page: Page) -> None: ...

    def offered(self, buttons: Iterable[Button]) -> list[Button]:
        return [each for each in buttons if self.context.policy.offers(each.id)]

    def go(self, destination: Destination) -> None:
        self.destination = destination

    def to(self, destination: Destination) -> Action:
        return partial(self.go, destination)

    def start(self, puzzle: Puzzle, day: date | None = None) -> None:
        game = self.context.profile.saved_games.start(puzzle, self.context.now)
        game.run.day = day or game.run.day
        self.go(ToPlay(game))

    def starter(self, puzzle: Puzzle, day: date | None = None) -> Action:
        return partial(self.start, puzzle, day)

    def back(self) -> None:
        self.go(To.BACK)

    def shortcuts(self) -> Mapping[str, Action]:
        """Actions by chord, such as `shift+s`."""
        return {}

    def key(self, key: Key) -> bool:
        """Whether the scene has used the key."""
        if action := self.shortcuts().get(key.chord):
            action()
        return action is not None

    def intercept(self) -> bool:
        """Hears of every press and key first. True keeps it from the controls."""
        return False

    def update(self, seconds: float) -> None:  # noqa: B027 (optional)
        """Once a frame, after its events."""

    def shown(self) -> None:  # noqa: B027
        """It is on top, in a window that can be seen."""

    def hidden(self) -> None:  # noqa: B027
        """It no longer is."""
