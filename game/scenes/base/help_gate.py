"""Puts the price of help before the help itself."""

from datetime import date
from functools import partial

from ...ui.node import Action
from .destinations import ToHelpPrice, ToLevelPrice
from .policy import Feature
from .scene import Scene


class HelpGate:
    """Asks on behalf of a scene, and gives accepted help once that scene is back in view."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._accepted: Action | None = None

    def ask_or_act(self, action: Action, day: date | None = None, *, paid: bool = False) -> None:
        """`day` is the daily puzzle at stake, and `paid` says that the run has had help."""
        context = self._scene.context
        if context.profile.is_spoilt(day):
            day = None
        known = paid or context.options.help_explained
        if (known and not day) or not context.policy.offers(Feature.HELP_PRICE):
            action()
            return
        self._scene.go(ToHelpPrice(day, partial(self._accept, action)))

    def ask_or_act_in_level(self, action: Action) -> None:
        """A level has a price of its own, since Restart does not undo its help."""
        context = self._scene.context
        if context.journey.progress.knows_price or not context.policy.offers(Feature.HELP_PRICE):
            action()
        else:
            self._scene.go(ToLevelPrice(partial(self._accept, action)))

    def _accept(self, action: Action) -> None:
        self._accepted = action

    def update(self) -> None:
        if action := self._accepted:
            self._accepted = None
            self._scene.stale = True
            action()
