"""One-switch play: the focus steps through the controls by itself, and any switch chooses."""

from .input import Input, Key, Phase, Pointer
from .node import Node
from .scroll import Scroller
from .stage import Stage


def is_switch(given: Input) -> bool:
    """Switch interfaces send one of these. The other keys still serve whoever helps."""
    if isinstance(given, Pointer):
        return given.phase is Phase.DOWN
    return isinstance(given, Key) and given.name in ("space", "enter")


class Scanner:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._due: float | None = None

    def update(self, now: float, seconds: float) -> None:
        stage = self._stage
        if self._due is not None and now < self._due and stage.keyboard_in_use:
            return
        ring = self._ring()
        ids = [node.id for node in ring]
        # After a choice, the focus shows where it is before it moves on.
        step = self._due is not None and stage.keyboard_in_use
        place = ids.index(stage.focused) + step if stage.focused in ids else 0
        if ring:
            stage.focus(ring[place % len(ring)])
        self._due = now + seconds

    def choose(self) -> None:
        stage = self._stage
        narrowed, node = stage.page.choices, stage.page.find(stage.focused)
        if node and node.action:
            stage.activate(node.id)
        elif node and isinstance(node.grip, Scroller):
            node.grip.turn_page()
            stage.refresh()
        if narrowed and stage.focused in narrowed:  # a move is done, and the next begins at a peg
            stage.focused = narrowed[0]
        self._due = None

    def _ring(self) -> list[Node]:
        page = self._stage.page
        usable = (n for n in page.nodes if n.enabled and (n.action or isinstance(n.grip, Scroller)))
        return [node for node in usable if not page.choices or node.id in page.choices]
