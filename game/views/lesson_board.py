"""A lesson's board, whose pegs can be answers and whose top disks can be one piece."""

from collections.abc import Callable

from ..ui.box import Box, Point
from ..ui.compositor import Sprite
from ..ui.node import Node
from ..ui.page import Page
from .board import Board
from .motion import Pose
from .piece import piece_outline


class LessonBoard(Board):
    """A tap still lifts one disk, but a drag takes the whole piece while there is one."""

    on_peg: Callable[[int], None] | None = None  # If set, a tap picks a peg and lifts no disk.
    on_piece: Callable[[int], None] | None = None  # The owner hears where the piece is put.
    piece = 0  # So many of the smallest disks stand together as one piece.

    def choose(self, peg: int, point: Point | None = None) -> None:
        if self.on_peg and not self.locked:
            self.on_peg(peg)
        elif self.on_piece and self._carries_piece and peg != self.lifted:
            self.on_piece(peg)
        else:
            super().choose(peg, point)

    def build(
        self, page: Page, box: Box, node_id: str = "board", *, headroom: bool = True
    ) -> Node | None:
        picture = super().build(page, box, node_id, headroom=headroom)
        outlines: dict[Pose, list[Sprite]] = {}

        def outline() -> list[Sprite]:
            base = self.motion.poses[self.piece - 1]
            if base not in outlines:  # At rest a layer must give the very same list.
                outlines.clear()
                outlines[base] = [piece_outline(page, self.geometry, self.piece, base)]
            return outlines[base]

        if self.piece:
            page.live(outline)
        return picture

    @property
    def _carries_piece(self) -> bool:
        return bool(self.piece and self._gestures.dragging and self.lifted_disk == 1)

    def _poses(self) -> list[Pose]:
        poses = super()._poses()
        if self._carries_piece:
            x, y, _, _ = poses[0]
            thickness = self.geometry.thickness
            below = (self.piece - 1) / 2  # The middle of the piece is in the hand.
            poses[: self.piece] = [
                Pose(x, y + (n - below) * thickness, None) for n in range(self.piece)
            ]
        return poses
