"""What the app expects of a scene."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from ...engine.position import Position
from ...engine.puzzle import Puzzle
from ...formats.links import Link
from ...play.game import Game
from ...player.saved_game import SavedGame
from ...text.language import Translator
from ...ui.input import Key
from ...ui.node import Action
from ...ui.page import Page
from .bookmark import Bookmark
from .context import Context
from .destinations import Destination, To, ToContinueOrRestart, ToHelpPrice, ToPlay
from .policy import Feature

T = TypeVar("T")


class WhenIdle(Enum):
    """What an exhibit does with a scene that nobody touches."""

    ASK = auto()  # The exhibit asks whether the visitor is still there.
    DEFER = auto()  # The exhibit asks later, because a solution is playing.
    STAY = auto()  # The exhibit does not ask, because the scene is itself waiting for somebody.
    RESET = auto()  # The exhibit resets unasked, or a visitor could take over a staff screen.
    GO_BACK = auto()  # The exhibit soon goes back, since the scene may be open by accident.


class Scene(ABC):
    """One screen: it builds a page, takes keys and time, and names where to go next."""

    name = ""  # The ids of its nodes begin with this, and so does its bookmark.
    first_focus: str | None = None  # Enter acts on this node before any Tab.
    game: Game | None = None  # The scene belongs to this game, if any.
    slot: str | None = None  # A stack holds one scene of each slot, and of each class.
    for_staff = False  # An exhibit then leaves out the visitors' controls and large targets.
    dark = False  # An exhibit then draws nothing of its own on it.

    def __init__(self, context: Context) -> None:
        self.context = context
        self.destination: Destination | None = None  # The app follows it after each event.
        self.wants_focus: str | None = None  # The app moves the focus there after each event.
        self.accepted_help: Action | None = None  # The app gives it once the scene is back on top.
        self.stale = False  # Set it to have the page built again, which input does anyway.

    @property
    def tr(self) -> Translator:
        return self.context.tr

    @property
    def link(self) -> Link | None:
        """What leads to this scene, for an address bar."""
        return None

    @property
    def bookmark(self) -> Bookmark | None:
        """What brings the scene back after a reload. A passing question has none."""
        return None

    @property
    def place(self) -> str | None:
        """The place behind it. With none, it has that of the scene below, or the player's own."""
        return None

    @property
    def positions(self) -> list[tuple[Puzzle, Position]]:
        """What stands on the boards in play, for a question that covers them."""
        return []

    @property
    def ending(self) -> bool:
        """While it is, a button that was already held down does nothing."""
        return False

    @property
    def celebrating(self) -> bool:
        """While it is, a tap where the game was won only skips the celebration."""
        return False

    @property
    def when_idle(self) -> WhenIdle:
        return WhenIdle.RESET if self.for_staff else WhenIdle.ASK

    @property
    def drift_seconds(self) -> float | None:
        """For a scene that shows for hours: the time by which things drift, against burn-in."""
        return None

    @abstractmethod
    def build(self, page: Page) -> None: ...

    def offered(self, controls: Iterable[tuple[Feature, T]]) -> list[T]:
        """Those whose feature the policy offers."""
        return [each for feature, each in controls if self.context.policy.offers(feature)]

    def demonstrate(self, page: Page, seconds: Callable[[], float]) -> None:  # noqa: B027
        """Show a newcomer what to do, on top of the built page. `seconds` paces the showing."""

    def go(self, destination: Destination) -> None:
        self.destination = destination

    def to(self, destination: Destination) -> Action:
        return partial(self.go, destination)

    def restore(self, bookmark: Bookmark) -> None:  # noqa: B027
        """Take up the state that `bookmark` gave. Its numbers may be anything."""

    def reopen(self, bookmark: Bookmark, link: Link) -> Destination | None:
        """The destination of a bookmarked scene that only this one leads to."""
        return None

    def start(self, puzzle: Puzzle, day: date | None = None) -> None:
        """Every way into a fresh game comes here, so that none can drop an unfinished one."""
        profile = self.context.profile
        if profile.saved_games.resume(puzzle).has_moves:
            self.go(ToContinueOrRestart(puzzle, day))
        else:
            self.go(ToPlay(profile.start(puzzle, self.context.now, day)))

    def as_help(self, action: Action) -> Action:
        """The action, behind the price of help if the player has never been told that."""

        def ask_or_act() -> None:
            context = self.context
            is_known = context.options.knows_help_rule or (self.game and self.game.run.assisted)
            if is_known or not context.policy.offers(Feature.HELP_PRICE):
                action()
            else:
                self.go(ToHelpPrice(partial(setattr, self, "accepted_help", action)))

        return ask_or_act

    def continue_game(self, offered: SavedGame) -> None:
        """Another copy may have played on since the game was offered."""
        if game := self.context.profile.saved_games.latest(offered):
            game.take_back_restart()
            self.go(ToPlay(game))
        else:
            self.context.toasts.show(self.tr("That game has been finished in another window."))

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
        """The scene is on top, in a window that can be seen."""

    def hidden(self) -> None:  # noqa: B027
        """The scene is covered, replaced or out of sight. This may be its last call."""
