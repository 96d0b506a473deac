"""A board that is only looked at, standing on the horizon."""

from ...text import Translator
from ...ui import Action, Box, Node, Page, Role, Space
from ...views import Board
from ...views.geometry import Geometry

_USUAL_DISKS = 5


def standing_board(page: Page, board: Board, box: Box, node_id: str, *, goal: bool = True) -> Node:
    """The horizon depends on the box alone, so the city stays still when the puzzle changes."""
    room = Space(box).bottom(min(box.height, box.width * 0.72))
    board.shows_goal = goal
    node = board.build(page, room, node_id, headroom=False)
    assert node, "a board that is only looked at is one node"
    page.horizon = Geometry.fit(room, 3, _USUAL_DISKS, headroom=False).plinth.y
    return node


def make_playable(node: Node, tr: Translator, play: Action) -> None:
    """Whoever reaches for the disks wants to play, so the whole picture is a button."""
    node.role = Role.BUTTON
    node.action = play
    node.label = tr("Start this puzzle") + f". {node.label}"
