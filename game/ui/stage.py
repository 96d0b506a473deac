"""Hands pointers and keys to the nodes of the present page."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import dist, inf

from . import focus
from .box import Point
from .input import MOUSE, Key, Phase, Pointer, Wheel
from .node import Action, Contact, Grip, Node
from .page import Attention, Page
from .scroll import Scroller

PALM_SECONDS = 1.0
ECHO_SECONDS, ECHO_POINTS = 0.22, 16


@dataclass
class _Hold:
    contact: Contact
    button: str | None = None
    grip: Grip | None = None
    scroller: Scroller | None = None  # takes over if the contact slides along a button


class Stage:
    def __init__(self, arrange: Callable[[Attention], Page]) -> None:
        self._arrange = arrange
        self._page: Page | None = None
        self._on_leaving: set[Action] = set()
        self._holds: dict[Hashable, _Hold] = {}
        self._hovered: str | None = None
        self._mouse: Point = (0, 0)
        self._gliding: Scroller | None = None
        self._last_tap: Contact | None = None
        self._echo: Contact | None = None  # the tap that brought this scene
        self.focused: str | None = None
        self.keyboard_in_use = False
        self.longest_press = inf  # seconds on a button, after which letting go does nothing

    @property
    def page(self) -> Page:
        """Arranged on demand, so that each event of a frame meets what the last one left."""
        if self._page is None:
            pressed = [hold.button for hold in self._holds.values() if hold.button]
            focused = self.focused if self.keyboard_in_use else None
            attention = Attention(pressed, self._hovered, focused)
            self._page = self._arrange(attention)
            if self._page.unsettled:
                self._page = self._arrange(attention)
            for leave in self._on_leaving - self._page.on_leaving:
                leave()
            self._on_leaving = self._page.on_leaving
        return self._page

    def refresh(self) -> None:
        self._page = None

    def let_go(self) -> None:
        """Cancel every contact: the scene, the size or the window's focus has changed."""
        for who in list(self._holds):
            self._cancel(who)
        self._hovered = self._gliding = None
        self.refresh()

    def change_scene(self) -> None:
        self.let_go()
        self._echo = self._last_tap

    def update(self, seconds: float) -> None:
        self._last_tap = None
        if self._gliding and seconds:
            if self._gliding.glide(seconds):
                self.refresh()
            else:
                self._gliding = None

    def pointer(self, pointer: Pointer, now: float) -> None:
        phase, who, point = pointer
        if who == MOUSE:
            self._mouse = point
        hold = self._holds.get(who)
        if phase is Phase.DOWN:
            self._press(who, Contact(point, now, finger=who != MOUSE))
        elif hold is None:
            if who == MOUSE:
                self._hover(point)
        elif phase is Phase.CANCEL:
            self._cancel(who)
        else:
            hold.contact.move(point, now)
            if phase is Phase.UP:
                self._release(who)
            elif hold.contact.dragging or not self.dragging():
                self._move(hold)

    def wheel(self, wheel: Wheel) -> None:
        scrolling = [node for node in self.page.nodes if isinstance(node.grip, Scroller)]
        under = [node for node in scrolling if node.box.holds(self._mouse)] or scrolling
        if under and isinstance(scroller := under[0].grip, Scroller):
            scroller.scroll_by(wheel.points)
            self.refresh()

    def key(self, key: Key) -> None:
        nodes, current = self.page.nodes, self.page.find(self.focused)
        if current and current.on_key and current.on_key(key):
            self.keyboard_in_use = True
        elif key.name == "tab":
            self.focus(focus.in_order(nodes, current, -1 if key.shift else 1))
        elif key.name in focus.DIRECTIONS:
            if current is None:
                self.focus(focus.in_order(nodes, None, 1))
            else:
                self.focus(focus.towards(nodes, current, key.name) or current)
        elif key.name in ("enter", "space") and current:
            self.keyboard_in_use = True
            self.activate(current.id)
        elif region := next((node for node in nodes if isinstance(node.grip, Scroller)), None):
            assert region.on_key
            region.on_key(key)
        self.refresh()

    def focus(self, node: Node | None) -> None:
        if node:
            self.focused, self.keyboard_in_use = node.id, True
            if node.parent and isinstance(node.parent.grip, Scroller):
                node.parent.grip.reveal(node.box)
            self.refresh()

    def activate(self, node_id: str) -> None:
        node = self.page.find(node_id)
        if node and node.action and node.enabled:
            node.action()
        self.refresh()

    def node_at(self, point: Point) -> Node | None:
        nodes = reversed(self.page.nodes)
        return next((n for n in nodes if n.interactive and n.visible_box.holds(point)), None)

    def dragging(self) -> bool:
        return any(hold.contact.dragging for hold in self._holds.values())

    def _echoes(self, contact: Contact) -> bool:
        """The second half of a double tap must not press what the first brought up."""
        first = self._echo
        soon = first is not None and contact.now - first.now < ECHO_SECONDS
        return bool(first and soon and dist(contact.point, first.point) < ECHO_POINTS)

    def _hover(self, point: Point) -> None:
        node = self.node_at(point)
        hovered = node.id if node and node.enabled and not node.grip else None
        if hovered != self._hovered:
            self._hovered = hovered
            self.refresh()

    def _press(self, who: Hashable, contact: Contact) -> None:
        for other, hold in list(self._holds.items()):
            if other == who or contact.now - hold.contact.stirred > PALM_SECONDS:
                self._cancel(other)
        node = self.node_at(contact.point)
        if node is None and self.page.backstop and not self._echoes(contact):
            self.page.backstop()
        if node is None or self.dragging() or (self._echoes(contact) and not node.grip):
            return
        hold = self._holds[who] = _Hold(contact, grip=node.grip)
        self.keyboard_in_use, self._gliding = False, None
        if node.enabled:
            self.focused = node.id
        if node.grip:
            node.grip.press(contact)
        else:
            hold.button = node.id if node.enabled else None
            if node.parent and isinstance(node.parent.grip, Scroller):
                hold.scroller = node.parent.grip
        self.refresh()

    def _move(self, hold: _Hold) -> None:
        if hold.scroller and hold.contact.strayed:
            hold.grip, hold.scroller, hold.button = hold.scroller, None, None
            hold.grip.press(hold.contact)
        if hold.grip and hold.grip.move(hold.contact):
            self.refresh()

    def _release(self, who: Hashable) -> None:
        hold = self._holds.pop(who)
        if hold.grip:
            hold.grip.release(hold.contact)
            if isinstance(hold.grip, Scroller):
                self._gliding = hold.grip
        elif (node := self.page.find(hold.button)) and not self.dragging():
            forgiving = node.visible_box.inset(-hold.contact.slop)
            brief = hold.contact.now - hold.contact.landed <= self.longest_press
            if brief and forgiving.holds(hold.contact.point):
                self._last_tap = hold.contact
                self.activate(node.id)
        self.refresh()

    def _cancel(self, who: Hashable) -> None:
        hold = self._holds.pop(who)
        if hold.grip:
            hold.grip.cancel(hold.contact)
        self.refresh()
