"""Puts the price of help before the help itself."""

from datetime import date

from ...ui.node import Action
from .destinations import ToHelpPrice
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

        def accept() -> None:
            self._accepted = action

        self._scene.go(ToHelpPrice(day, accept))

    def update(self) -> None:
        if action := self._accepted:
            self._accepted = None
            self._scene.stale = True
            action()
