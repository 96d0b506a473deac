"""The board that every scene uses: it shows a position, and turns gestures into moves."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import exp
from typing import Protocol

from ..engine.position import Move, Position, parse_peg, peg_name
from ..engine.puzzle import Puzzle
from ..engine.rules.classic import EmptyPeg
from ..engine.rules.rule import Refusal
from ..text import custom, phrases
from ..text.language import Translator
from ..ui.box import Box, Point
from ..ui.input import RIGHT_CLICK, Key
from ..ui.node import Node, Role
from ..ui.page import Page
from .faint_tower import draw_faint_tower
from .geometry import Geometry
from .gestures import Gestures
from .motion import FLIGHT_SECONDS, Motion, Pose, resting_poses
from .painter import MOST_LEAN, Layers, Marks, Painter
from .pattern import build_model, draw_outlines, split_off_model
from .plinth import draw_plinth
from .roads import draw_roads
from .sprites import BoardSprites

# A dragged disk is this many points higher, so that the finger does not hide it.
_ABOVE_FINGER = 26.0

_resting_poses = lru_cache(maxsize=4)(resting_poses)  # A drag asks for the same in every frame.


class BoardContext(Protocol):
    """The language, options and sound that a board needs from its scene."""

    @property
    def tr(self) -> Translator: ...

    @property
    def numbers(self) -> bool: ...

    @property
    def reduced_motion(self) -> bool: ...

    def play_sound(self, name: str) -> None: ...


class Board:
    """Draws a position, and turns taps, drags and keys into moves for its owner to make."""

    disks_fly = True
    id_prefix = ""  # The prefix tells the pegs of two boards on one page apart.
    shows_model = True  # A scene with a better place for a pattern's model turns it off.

    def __init__(
        self, puzzle: Puzzle, context: BoardContext, on_move: Callable[[Move], None] | None = None
    ) -> None:
        """Without `on_move` it is only to be looked at. With it, the owner makes the move."""
        self.puzzle = puzzle
        self.position = puzzle.start
        self.lifted: int | None = None
        self.refusal: Refusal | None = None
        self.hint: Move | None = None
        self.mistake: Move | None = None  # A review draws it beside the hint.
        self.signpost: Move | None = None  # A signpost shows a misplaced tower the goal.
        self.on_refusal: Callable[[Refusal], None] | None = None
        self.locked = False
        self.silent = False
        self.lettered = True
        self.shows_goal = on_move is not None  # A faint tower then stands on the goal peg.
        self.geometry = Geometry.fit(Box(0, 0, 320, 240), puzzle.pegs, puzzle.disks)
        self.motion = Motion(self._landed)
        self._context = context
        self.on_move = on_move
        self._gestures = Gestures(self)
        self._refused_peg: int | None = None
        self._focused_peg: int | None = None
        self._landing_peg: int | None = None
        self._returned: int | None = None  # This disk was last put back.
        self._lifted_objections: dict[int, Refusal] = {}
        self._refusals = 0
        self._lean = 0.0
        self._painter: Painter | None = None
        self._painted_for: object = None
        self._layers: Layers | None = None
        self.motion.place(self._poses())

    def show(self, position: Position, seconds: float = FLIGHT_SECONDS) -> None:
        """A position one move on is flown to; any other is jumped to."""
        lifted = self.lifted_disk
        if lifted and position.peg_of(lifted) == self.lifted:
            self.put_back()
        # When a solution plays slowly, the light shows where the disk is going.
        moved = (peg for peg, was in zip(position, self.position, strict=True) if peg != was)
        self._landing_peg = next(moved, None) if seconds > FLIGHT_SECONDS else None
        self._become(position)
        self._aim(seconds)

    def jump(self, position: Position) -> None:
        self._become(position)
        self.motion.place(self._poses())

    def shift_disks(self, shift: Callable[[Pose], Pose]) -> None:
        """Draw each disk away from where it belongs, until the next move or jump."""
        self.motion.place(list(map(shift, self._poses())))
        self._layers = None

    def show_hint(self, move: Move) -> None:
        self.put_back()
        self.hint = move

    @property
    def tr(self) -> Translator:
        return self._context.tr

    @property
    def lifted_disk(self) -> int | None:
        return None if self.lifted is None else self.position.top(self.lifted)

    @property
    def foreseen_refusal(self) -> Refusal | None:
        """Why the peg under the lifted disk would not take it."""
        # Keys pass over pegs on their way, and on a plain board a cross says enough.
        is_aimed = self._gestures.dragging or self.puzzle.is_custom
        return self._objection(self._over()) if is_aimed else None

    @property
    def is_waiting(self) -> bool:
        """Whether it takes no move yet, though a finger may be put ready on a disk."""
        return False

    @property
    def is_refusing(self) -> bool:
        return bool(self.refusal or self.foreseen_refusal)

    def remark(self) -> str | None:
        """What the board has to say about the last gesture."""
        tr = self.tr
        if self.refusal:
            # A screen reader announces only a change, and the same refusal can come twice.
            return phrases.refusal(tr, self.refusal) + "\u00a0" * (self._refusals % 2)
        if reason := self.foreseen_refusal:
            return phrases.refusal(tr, reason)
        if self.lifted_disk:
            return tr("Drop disk {disk} on a peg.", disk=self.lifted_disk)
        if self._returned and not self.hint:
            source = peg_name(self.position.peg_of(self._returned))
            return tr("Disk {disk} is back on {source}.", disk=self._returned, source=source)
        return None

    def peg_at(self, point: Point) -> int:
        return self.geometry.peg_at(point[0])

    def choose(self, peg: int, point: Point | None = None) -> None:
        """Lift from the peg, or drop on it. Where on the peg makes no difference here."""
        if self.locked:
            return
        source = self.lifted
        self.refusal = self._refused_peg = None
        if source is None and self.position.top(peg):
            self.lift(peg)
        elif source is None:
            self._refuse(EmptyPeg(peg), None)
        elif source == peg:
            self.put_back()
        elif not isinstance(move := self.puzzle.rules.judge(self.position, source, peg), Move):
            self._refuse(move, peg)
        elif self.on_move:
            self.on_move(move)

    def lift(self, peg: int) -> None:
        self._gestures.end()
        self.lifted = peg
        self._lifted_objections = self.objections_from(peg)
        self._sound("lift")
        self._aim()

    def objections_from(self, source: int) -> dict[int, Refusal]:
        """Why each other peg that would refuse that peg's disk does so."""
        others = (peg for peg in range(self.puzzle.pegs) if peg != source)
        verdicts = {peg: self.puzzle.rules.judge(self.position, source, peg) for peg in others}
        return {peg: each for peg, each in verdicts.items() if not isinstance(each, Move)}

    def pressed_pose(self, home: Pose) -> Pose:
        """Where a disk is while the press on it may yet become a drag: still near the finger."""
        return Pose(home.x, home.y - self.geometry.thickness * 0.55, home.peg)

    def dragged_pose(self, at_pointer: Pose) -> Pose:
        return at_pointer

    def put_back(self) -> None:
        self._gestures.end()
        self._returned = self.lifted_disk
        self.lifted = self.refusal = self._refused_peg = None
        self._aim()

    def reject_move(self) -> None:
        """Send the lifted disk home with a shake, though the rules would allow its move."""
        self._refuse(None, None)

    def follow_pointer(self) -> None:
        disk = self.lifted_disk
        contact = self._gestures.dragging
        if disk and contact and not self._context.reduced_motion:
            swing = self._lean - (contact.point[0] - self.motion.poses[disk - 1].x) * 0.12
            self._lean = min(MOST_LEAN, max(-MOST_LEAN, swing))
        self._aim()

    def key(self, key: Key) -> bool:
        peg = None if key.control else parse_peg(key.name, self.puzzle.pegs)
        if peg is not None:
            self._focused_peg = None
            self.choose(peg)
        elif key.name in ("escape", RIGHT_CLICK) and self.lifted is not None:
            self.put_back()
        else:
            return False
        return True

    def update(self, seconds: float) -> None:
        if self.motion.moving or self._lean:
            self.motion.update(seconds, self.geometry)
            self._lean = self._lean * exp(-9 * seconds) if abs(self._lean) > 1 else 0
            self._layers = None

    def build(
        self, page: Page, box: Box, node_id: str = "board", *, headroom: bool = True
    ) -> Node | None:
        """Returns its one node, unless it can be played and so has one for each peg."""
        puzzle = self.puzzle
        context = self._context
        if puzzle.pattern and headroom and self.shows_model:
            box, model = split_off_model(box)
            build_model(
                page, model, puzzle, context.tr, numbers=context.numbers, id_prefix=self.id_prefix
            )
        geometry = Geometry.of(puzzle, box, headroom=headroom)
        wanted = geometry, page.art, page.theme, context.numbers
        if wanted != self._painted_for or self._painter is None:
            pieces = BoardSprites(page, geometry, context.numbers, puzzle.rules)
            self._painter = Painter(pieces, page.theme, puzzle.pattern if headroom else None)
            self._painted_for = wanted
            self.geometry = geometry
            self.motion.place(self._poses())
        page.on_leaving.add(self._drop_sprites)
        page.horizon = geometry.plinth.y + geometry.depth / 4
        page.live(lambda: self._paint().behind_plinth)
        draw_plinth(page, self._painter.pieces, puzzle, context.tr if self.lettered else None)
        draw_roads(page, geometry, puzzle.rules.roads, self.lifted)
        picture = None
        if self.on_move and not self.locked:
            self._add_pegs(page)
        else:
            pegs = " ".join(f"{self._describe(peg)}." for peg in range(puzzle.pegs))
            picture = page.add(Node(node_id, box, Role.IMAGE, pegs))
        if self.shows_goal and not puzzle.pattern and not geometry.slabs:
            draw_faint_tower(page, geometry, puzzle.goal)
        self._layers = None
        page.live(lambda: self._paint().on_plinth)
        if puzzle.pattern:
            pieces = self._painter.pieces
            draw_outlines(page, pieces, puzzle.pattern, self.position, numbers=context.numbers)
        page.live(lambda: self._paint().in_the_air)
        return picture

    def _become(self, position: Position) -> None:
        self._gestures.end()
        self.lifted = self.refusal = self._refused_peg = self._returned = self.hint = None
        self.position = position
        self._layers = None

    def _drop_sprites(self) -> None:
        """Sprites are megabytes, and a scene that has been left waits long to be collected."""
        self._painter = self._layers = None

    def _add_pegs(self, page: Page) -> None:
        before = self._focused_peg
        self._focused_peg = None
        for peg in range(self.puzzle.pegs):
            node_id = self._peg_id(peg)
            box = self.geometry.target(peg)
            action = partial(self.choose, peg)
            page.add(Node(node_id, box, Role.BUTTON, self._describe(peg), action, self._gestures))
            if node_id == page.highlights.focused:
                self._focused_peg = peg
        if self.lifted is not None:
            page.scan_ids = list(map(self._peg_id, range(self.puzzle.pegs)))
        if self._focused_peg != before:
            self._aim()

    def _peg_id(self, peg: int) -> str:
        return f"{self.id_prefix}peg.{peg_name(peg)}"

    def _describe(self, peg: int) -> str:
        if not self.puzzle.is_custom:
            return phrases.peg_contents(self.tr, self.position, peg, self.puzzle.goal)
        text = custom.peg_in_full(self.tr, self.puzzle, self.position, peg)
        reason = self._objection(peg)
        return f"{text}. {phrases.refusal(self.tr, reason)}" if reason else text

    def _objection(self, peg: int | None) -> Refusal | None:
        return None if self.lifted is None or peg is None else self._lifted_objections.get(peg)

    def _refuse(self, reason: Refusal | None, peg: int | None) -> None:
        self._gestures.end()
        self.lifted = None
        self.refusal = reason
        self._refused_peg = peg
        self._refusals += 1
        self._sound("refusal")
        self._aim(shake=True)
        if reason and self.on_refusal:
            self.on_refusal(reason)

    def _aim(self, seconds: float = FLIGHT_SECONDS, *, shake: bool = False) -> None:
        animated = self.disks_fly and not self._context.reduced_motion
        self.motion.aim(self._poses(), seconds if animated else 0, shake=shake)
        self._layers = None

    def _poses(self) -> list[Pose]:
        """Where each disk belongs."""
        poses = list(_resting_poses(self.position, self.geometry))
        if disk := self.lifted_disk:
            poses[disk - 1] = self._lifted_pose(poses[disk - 1])
        return poses

    def _lifted_pose(self, home: Pose) -> Pose:
        shape = self.geometry
        if contact := self._gestures.dragging:
            x, y = contact.point
            y += -_ABOVE_FINGER if contact.finger else shape.thickness / 2
            return self.dragged_pose(Pose(x, y, None))
        if self._gestures.contact:
            return self.pressed_pose(home)
        peg = self._over()
        assert peg is not None
        return Pose(shape.peg_x(peg), shape.clear - shape.thickness * 0.1, peg)

    def _over(self) -> int | None:
        """The peg under the lifted disk."""
        if self.lifted is None:
            return self._landing_peg if self.motion.moving else None
        if contact := self._gestures.dragging:
            return self.peg_at(contact.point)
        return self.lifted if self._focused_peg is None else self._focused_peg

    def _refusing(self) -> int | None:
        """The peg that has refused the disk, or would."""
        source = self.lifted
        over = self._over()
        if source is None or over is None or over == source:
            return self._refused_peg
        return over if self._objection(over) else None

    def _paint(self) -> Layers:
        if self._layers is None:
            assert self._painter
            # Added rules are easy to overlook, and a tap has no hovering that could warn of them.
            warns = self.lifted is not None and self.puzzle.rules.added
            barred = tuple(self._lifted_objections) if warns else ()
            over = self.signpost.target if self.signpost else self._over()
            marks = Marks(over, self._refusing(), self.hint, self.mistake, barred, self.signpost)
            self._layers = self._painter.paint(self.motion.poses, self._lean, marks)
        return self._layers

    def _landed(self, disk: int) -> None:
        self._sound(f"land-{min(disk, 10)}")

    def _sound(self, name: str) -> None:
        if not self.silent:
            self._context.play_sound(name)
