"""Turns the poses of the disks into sprites, in the order that threads them on their pegs."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.position import Move
from ..ui.compositor import Sprite, sprite
from ..ui.theme import Colour, Theme
from .motion import Pose
from .sprites import BoardSprites

_LEAN_STEP = 3  # A disk leans in steps of degrees, since each angle is a sprite to make.
MOST_LEAN = 6  # degrees


class Marks(NamedTuple):
    """What is lit or crossed on a board, beside the disks."""

    over: int | None  # It is the peg under the lifted disk.
    refusing: int | None
    hint: Move | None
    mistake: Move | None


class Layers(NamedTuple):
    """A board's moving sprites, behind the plinth and in front of it."""

    behind_plinth: list[Sprite]
    on_plinth: list[Sprite]


class Painter:
    """Makes the sprites of a board's pegs, disks and marks for one frame."""

    def __init__(self, pieces: BoardSprites, theme: Theme) -> None:
        self.pieces = pieces
        self.theme = theme
        self._shape = pieces.geometry
        self._px = pieces.art.px
        self._peg = pieces.peg()
        self._tip = self._px(self._shape.tip)
        self._stacks: dict[int, tuple[list[tuple[int, Pose]], list[Sprite]]] = {}
        self._lights: tuple[Marks, list[Sprite]] | None = None

    def paint(self, poses: Sequence[Pose], lean: float, marks: Marks) -> Layers:
        theme = self.theme
        (over, refusing, hint, mistake) = marks
        if self._lights is None or self._lights[0] != marks:
            lit: dict[int | None, Colour] = dict.fromkeys(hint[1:] if hint else (), theme.progress)
            lit |= {over: theme.accent, refusing: theme.refusal}
            self._lights = marks, [self._beam(p, c) for p, c in lit.items() if p is not None]
        sprites = [
            *(self._mistake(mistake) if mistake else ()),
            *([self._arrow(hint, theme.progress)] if hint else ()),
            *self._disks(poses, round(lean / _LEAN_STEP) * _LEAN_STEP),
            *(self._cross(refusing) if refusing is not None else ()),
        ]
        return Layers(self._lights[1], sprites)

    def _beam(self, peg: int, colour: Colour) -> Sprite:
        beam = self.pieces.beam(colour)
        x = self._px(self._shape.peg_x(peg)) - beam.width // 2
        return sprite(beam, x, self._px(self._shape.floor) - beam.height)

    def _mistake(self, move: Move) -> list[Sprite]:
        """A lower arrow than a hint's, crossed out between two pegs, where no arrowhead can be."""
        arrow = self._arrow(move, self.theme.refusal, 0.6)
        picture, (left, top, width, height), _ = arrow
        x = width // 2
        if (move.target - move.source) % 2 == 0:
            x += self._px(self._shape.column / 2) * (1 if move.target > move.source else -1)
        near = picture.subsurface((x - width // 40, 0, width // 20 + 1, height))
        return [arrow, *self._badge(left + x, top + near.get_bounding_rect().centery, 20)]

    def _arrow(self, move: Move, colour: Colour, rise: float = 1) -> Sprite:
        arrow = self.pieces.arrow(move.target - move.source, colour, rise)
        middle = self._px((self._shape.peg_x(move.source) + self._shape.peg_x(move.target)) / 2)
        return sprite(arrow, middle - arrow.width // 2, self._tip - arrow.height - self._px(3))

    def _cross(self, peg: int) -> list[Sprite]:
        """A refusal that can be read without colour."""
        size = min(38, max(22, self._shape.column * 0.22))
        return self._badge(self._px(self._shape.peg_x(peg)), self._tip, size)

    def _badge(self, x: int, y: int, size: float) -> list[Sprite]:
        art = self.pieces.art
        badge = art.rounded((self._px(size),) * 2, size / 2, self.theme.refusal)
        mark = art.icon("close", size * 0.62, self.theme.room_edge)
        return [sprite(s, x - s.width // 2, y - s.height // 2) for s in (badge, mark)]

    def _disks(self, poses: Sequence[Pose], lean: int) -> list[Sprite]:
        stacks: list[list[tuple[int, Pose]]] = [[] for _ in range(self._shape.pegs)]
        loose = []
        for disk in range(len(poses), 0, -1):
            pose = poses[disk - 1]
            if pose.peg is None:
                loose.append(self._disk(disk, pose, lean))
            else:
                stacks[pose.peg].append((disk, pose))
        sprites = []
        for peg, stack in enumerate(stacks):
            if peg not in self._stacks or self._stacks[peg][0] != stack:
                self._stacks[peg] = stack, self._stack(peg, stack)
            sprites += self._stacks[peg][1]
        return sprites + loose

    def _stack(self, peg: int, stack: list[tuple[int, Pose]]) -> list[Sprite]:
        shape = self._shape
        px = self._px
        x = px(shape.peg_x(peg))
        sprites = self._peg_down_to(x, px(shape.floor))
        for place, (disk, pose) in enumerate(stack, 1):
            if pose.resting and not shape.slabs:
                shadow = self.pieces.shadow(disk)
                y = px(pose.y + shape.thickness * 0.03) - shadow.height // 2
                sprites.append(sprite(shadow, x - shadow.width // 2, y))
            sprites.append(self._disk(disk, pose))
            if place == len(stack) or not stack[place][1].resting:
                sprites += self._peg_down_to(x, px(pose.y - shape.thickness))
        return sprites

    def _disk(self, disk: int, pose: Pose, lean: int = 0) -> Sprite:
        surface = self.pieces.disk(disk, lean)
        x, y = self._px(pose.x), self._px(pose.y - self._shape.thickness / 2)
        return sprite(surface, x - surface.width // 2, y - surface.height // 2)

    def _peg_down_to(self, x: int, y: int) -> list[Sprite]:
        """The peg from its tip to where it enters a hole, with its round foot there."""
        peg = self._peg
        width = self._peg.width
        foot = self.pieces.peg_foot
        left = x - width // 2
        length = y - self._tip
        if length < width // 2:
            return []
        return [
            (peg, (left, self._tip, width, length), (0, 0, width, length)),
            (peg, (left, y, width, foot), (0, peg.height - foot, width, foot)),
        ]
