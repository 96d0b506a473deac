"""A board that stands on the horizon, to be looked at or to start a game with."""

from collections.abc import Callable
from functools import partial

from ...engine import Move, Puzzle
from ...ui import Box, Contact, Node, Page, Role, Space
from ...views import Board
from ...views.geometry import Geometry
from ...views.playable_board import PlayableBoard
from ..base import Context

_USUAL_DISKS = 5


def standing_board(page: Page, board: Board, box: Box, node_id: str, *, goal: bool = True) -> Node:
    """The horizon depends on the box alone, so the city stays still when the puzzle changes."""
    room = Space(box).bottom(min(box.height, box.width * 0.72))
    board.shows_goal = goal
    node = board.build(page, room, node_id, headroom=False)
    assert node, "a board that is only looked at is one node"
    page.horizon = Geometry.fit(room, 3, _USUAL_DISKS, headroom=False).plinth.y
    return node


class StartingBoard(PlayableBoard):
    """Whoever reaches for the disks wants to play: a tap starts the game, and a drag moves too."""

    def __init__(self, puzzle: Puzzle, context: Context, play: Callable[..., None]) -> None:
        """`play` may be given the first move."""
        super().__init__(puzzle, context, play, partial(puzzle.rules.refusals, puzzle.start))
        self._play = play
        self._dropped: list[Move] = []
        self.on_move = self._dropped.append

    def press(self, contact: Contact) -> None:
        if self.position.top(self.geometry.peg_at(contact.point[0])):
            super().press(contact)

    def release(self, contact: Contact) -> None:
        super().release(contact)
        self.jump(self.puzzle.start)
        if self._dropped:
            self._play(self._dropped.pop())
        elif self.geometry.box.holds(contact.point):
            self._play()

    def _add_nodes(self, page: Page, box: Box, node_id: str) -> Node | None:
        node = Board._add_nodes(self, page, box, node_id)
        assert node
        node.role, node.action, node.drag_handler = Role.BUTTON, self._play, self
        node.label = self.context.tr("Start this puzzle") + f". {node.label}"
        return node
