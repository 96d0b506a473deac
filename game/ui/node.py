"""Everything that can be touched or read is a node with a stable id."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from math import dist
from typing import NamedTuple

from .box import Box, Point
from .input import Key

Action = Callable[[], None]


class Role(StrEnum):
    """The kind of a node, by its name in ARIA, since a web page mirrors the nodes."""

    BUTTON = "button"
    RADIO = "radio"
    SWITCH = "switch"
    SLIDER = "slider"
    HEADING = "heading"
    TEXT = "text"
    STATUS = "status"
    IMAGE = "img"
    REGION = "region"


class Contact:
    """A finger or the mouse button, from press to release."""

    def __init__(self, point: Point, now: float, *, finger: bool) -> None:
        self.origin = self.point = self._anchor = point
        self.landed = self.now = now
        self.finger = finger
        self.dragging = False  # Whatever it drags sets this.

    @property
    def slop(self) -> float:
        """How far it may wander and still be a tap."""
        return 14 if self.finger else 5

    @property
    def strayed(self) -> bool:
        return dist(self.point, self.origin) > self.slop

    def move(self, point: Point, now: float) -> bool:
        """Whether it has really moved, and not only trembled as a resting palm does."""
        self.point = point
        self.now = now
        if moved := dist(point, self._anchor) > self.slop:
            self._anchor = point
        return moved


class DragHandler:
    """Follows a contact, for a node that is more than a button."""

    def press(self, contact: Contact) -> None: ...

    def move(self, contact: Contact) -> bool:
        """Whether the page must be built again."""
        return False

    def release(self, contact: Contact) -> None: ...

    def cancel(self, contact: Contact) -> None: ...


class Group(NamedTuple):
    """Radio buttons of which one is chosen."""

    id: str
    label: str


@dataclass(slots=True)
class Node:
    """One thing on a page, for hit tests, the focus, screen readers and tests."""

    id: str
    box: Box
    role: Role
    label: str
    action: Action | None = None
    drag_handler: DragHandler | None = None
    on_key: Callable[[Key], bool] | None = None
    enabled: bool = True
    checked: bool | None = None
    value: tuple[int, int] | None = None  # A slider gives where it stands, and its end.
    parent: "Node | None" = None  # A parent is the region that scrolls this node.
    group: Group | None = None
    lane: int | None = None  # Contacts on nodes of different lanes do not get in each other's way.

    @property
    def interactive(self) -> bool:
        return bool(self.action or self.drag_handler or self.on_key)

    @property
    def visible_box(self) -> Box:
        return self.box.within(self.parent.box) if self.parent else self.box
