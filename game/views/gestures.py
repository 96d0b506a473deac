"""Tapping and dragging as one machine: a press lifts, and becomes a drag if it strays."""

from math import dist
from typing import Protocol

from ..ui.box import Point
from ..ui.node import Contact

_SLIP_SECONDS = 0.25
_SLIP_POINTS = 40


class GestureTarget(Protocol):
    """What gestures need of a board."""

    lifted: int | None  # This peg's top disk is lifted.

    @property
    def foreseen_refusal(self) -> object: ...

    @property
    def is_waiting(self) -> bool: ...

    def peg_at(self, point: Point) -> int: ...

    def choose(self, peg: int, point: Point | None = None) -> None: ...

    def put_back(self) -> None: ...

    def follow_pointer(self) -> None: ...


class Gestures:
    """Tells a board what a finger or the mouse means: lift, drag, drop or put back."""

    def __init__(self, board: GestureTarget) -> None:
        self._board = board
        self.contact: Contact | None = None  # This contact is on the lifted disk, or may drag it.
        self.by_mouse = False  # The last press was the mouse's.
        self._peg = 0
        self._foreseen: object = None

    @property
    def dragging(self) -> Contact | None:
        return self.contact if self.contact and self.contact.dragging else None

    def end(self) -> None:
        """The disk is no longer held, so its contact counts no more."""
        if self.contact:
            self.contact.dragging = False
        self.contact = None

    def press(self, contact: Contact) -> None:
        board = self._board
        self.by_mouse = not contact.finger
        peg = board.peg_at(contact.point)
        before = board.lifted
        board.choose(peg, contact.point)
        # A press that put the disk back may still be the start of a drag.
        if peg in (board.lifted, before) or board.is_waiting:
            self.contact = contact
            self._peg = peg
            board.follow_pointer()

    def move(self, contact: Contact) -> bool:
        if contact is not self.contact or not (contact.dragging or contact.strayed):
            return False
        if self._board.is_waiting:
            return False
        begins = not contact.dragging
        if self._board.lifted is None:
            self._board.choose(self._peg, contact.origin)
            if self._board.lifted is None:  # The finger was waiting on an empty peg.
                self.end()
                return True
        self.contact = contact
        contact.dragging = True
        self._board.follow_pointer()
        before = self._foreseen
        self._foreseen = self._board.foreseen_refusal
        return begins or self._foreseen != before

    def release(self, contact: Contact) -> None:
        if contact is not self.contact:
            return
        # On a slow frame a flick may come with no motion between its ends.
        self.move(contact)
        peg = self._board.peg_at(contact.point)
        brief = contact.now - contact.landed < _SLIP_SECONDS
        slipped = brief and peg == self._peg and dist(contact.point, contact.origin) < _SLIP_POINTS
        if contact.dragging and not slipped:
            self._board.choose(peg, contact.point)
        self.end()
        self._board.follow_pointer()

    def cancel(self, contact: Contact) -> None:
        if contact is self.contact:
            self._board.put_back()
