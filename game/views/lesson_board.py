"""A lesson's board, whose pegs can be answers and whose top disks can be one piece."""

from collections.abc import Callable
from functools import partial

from ..ui.box import Box, Point
from ..ui.node import Node
from ..ui.page import Page
from .motion import Pose
from .piece import piece_outline
from .playable_board import PlayableBoard


class LessonBoard(PlayableBoard):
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
        if piece := self.piece:
            outline = partial(piece_outline, page, self.geometry, piece)
            page.follow(lambda: self.motion.poses[piece - 1], lambda base: [outline(base)])
        return picture

    @property
    def _carries_piece(self) -> bool:
        return bool(self.piece and self._drag and self.lifted_disk == 1)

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
