"""The win of a level."""

from collections.abc import Mapping

from ...engine.position import Position
from ...engine.puzzle import Puzzle
from ...engine.run import MOST_STARS
from ...formats.links import LAST_LEVEL, Link
from ...journey import wording
from ...journey.levels import Level, LevelResult, level
from ...text import words
from ...ui.box import Box, Space
from ...ui.controls import Button, heading, label
from ...ui.metrics import Flex, Gap, TextSize
from ...ui.node import Action, Node, Role
from ...ui.page import Page
from ...views.board import Board
from ...views.golden_tower import GoldenTower
from ...views.reward import Reward
from ..base.bookmark import Bookmark
from ..base.browser_actions import Copy
from ..base.context import Context
from ..base.destinations import To, ToLevel
from ..base.policy import Feature
from ..base.scene import Scene
from ..base.sharing import star_marks
from ..widgets.picture_and_words import build_buttons, lay_out, words_width
from .another import AnotherLevel

_STARS_HEIGHT = Flex(32, 54)
_TITLE_HEIGHT = Flex(34, 48)
_LINE_HEIGHT = Flex(21, 28)
_COUNT_HEIGHT = Flex(30, 40)
_TOWER_SHARE = 0.3
_TOWER_GAP = Flex(Gap.TIGHT, Gap.WIDE)
_NOTE_GAP = Flex(Gap.SMALL, Gap.SECTION)
_BOARD_ASPECT = 0.8
_TOWER_ASPECT = 2.3


class LevelWin(Scene):
    """Gives the stars and the golden disk, and leads straight on."""

    name = "won"
    first_focus = "win.next"

    def __init__(self, context: Context, won: Level, result: LevelResult) -> None:
        super().__init__(context)
        self.level = won
        self._result = result
        self._stars = won.stars(result.moves, helped=result.helped)
        self._progress = context.journey.progress
        self._another = AnotherLevel(self)
        self.board = Board(won.puzzle, context)
        self.board.lettered = False
        self.board.jump(won.puzzle.goal_position)
        self._is_on_journey = context.policy.offers(Feature.JOURNEY)
        new_disk = result.new_disk and self._is_on_journey
        self.reward = Reward(self.board, self._stars, new_disk, context.play_sound)
        if context.reduced_motion:
            self.reward.skip()

    @property
    def link(self) -> Link:
        return self.level.link

    @property
    def place(self) -> str:
        return self.level.chapter.key

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name, moves=self._result.moves, helped=self._result.helped)

    @property
    def celebrating(self) -> bool:
        return not self.reward.over

    @property
    def positions(self) -> list[tuple[Puzzle, Position]]:
        return [(self.level.puzzle, self.board.position)]

    def restore(self, bookmark: Bookmark) -> None:
        self.reward.skip()

    def hidden(self) -> None:
        self._another.cancel()

    def shortcuts(self) -> Mapping[str, Action]:
        return {"shift+r": self.to(ToLevel(self.level))}

    def intercept(self) -> bool:
        self.reward.skip()
        return False

    def update(self, seconds: float) -> None:
        self.reward.update(seconds)
        self._another.update()

    def build(self, page: Page) -> None:
        tr = self.tr
        rows = self._button_rows()
        note = wording.after_win(tr, self.level, self._result)
        size = page.flex(TextSize.NARROW_STATUS)
        note_height = page.text_height(note, size, words_width(page)) if note else 0
        note_height += page.flex(_NOTE_GAP)
        fixed = sum(map(page.flex, (_STARS_HEIGHT, _TITLE_HEIGHT, _LINE_HEIGHT)))
        layout = lay_out(page, fixed + note_height, rows)
        space = Space(layout.words)
        stars = space.top(page.flex(_STARS_HEIGHT))
        title = words.praise(tr, self._stars)
        heading(
            page,
            "win.title",
            space.top(page.flex(_TITLE_HEIGHT)),
            title,
            page.flex(TextSize.WIN_TITLE),
        )
        text = words.against_minimum(tr, self._result.moves, self.level.minimum)
        line = space.top(page.flex(_LINE_HEIGHT))
        summary = label(
            page, "win.summary", line, text, TextSize.BODY, page.theme.quiet, role=Role.STATUS
        )
        earned = words.stars(tr, self._stars)
        summary.label = (
            f"{title} {text.rstrip('.')}. {earned}. {note}"  # A screen reader hears this alone.
        )
        page.add(Node("win.stars", stars, Role.IMAGE, earned))
        if note:
            label(page, "win.note", space.rest, note, size, page.theme.accent)
        build_buttons(page, layout.buttons, rows)
        self._build_picture(page, layout.picture)
        self.reward.build_stars(page, stars)

    def _build_picture(self, page: Page, box: Box) -> None:
        """The solved board and the golden tower stand side by side on the horizon."""
        if not self._is_on_journey:
            self.board.build(page, box, "win.board", headroom=False)
            return
        space = Space(box)
        width = box.width * _TOWER_SHARE
        column = Space(space.right(width, page.flex(_TOWER_GAP)))
        room = space.bottom(min(space.rest.height, space.rest.width * _BOARD_ASPECT))
        self.board.build(page, room, "win.board", headroom=False)
        horizon = min(self.board.geometry.floor, box.bottom - page.flex(_COUNT_HEIGHT))
        page.horizon = horizon
        below = Space(column.bottom(box.bottom - horizon)).top(page.flex(_COUNT_HEIGHT))
        won = self._progress.golden_disks
        whole = wording.golden_disks(self.tr, won)
        fits = page.type.width(whole, TextSize.COMPACT, True) <= below.width
        text = whole if fits else self.tr("{n} of {total}", n=won, total=LAST_LEVEL)
        count = label(
            page, "win.disks", below, text, TextSize.COMPACT, page.theme.accent, bold=True
        )
        count.label = whole
        tower = column.bottom(min(column.rest.height, width * _TOWER_ASPECT))
        self.reward.build_tower(page, GoldenTower(tower, page.art, page.theme), won, room.centre)

    def _button_rows(self) -> list[list[Button]]:
        tr = self.tr
        won = self.level
        again = Button(
            "win.again",
            tr("Try again") if self._stars < MOST_STARS else tr("Play again"),
            self.to(ToLevel(won)),
        )
        share = Button("win.copy", tr("Copy result"), Copy(self.context.host, self._shared_words))
        copy = self.offered([(Feature.SHARING, share)])
        if not self._is_on_journey:
            menu = Button("win.menu", tr("Menu"), self.to(To.MENU), "home")
            if not (number := self.context.policy.level_after(won.number)):
                return [[again, menu._replace(primary=True), *copy]]
            onward = Button("win.next", tr("Next level"), self.to(ToLevel(level(number))))
            return [[onward._replace(primary=True)], [again, menu, *copy]]
        others = [Button("win.menu", tr("The journey"), self.back), *copy]
        closes_chapter = (
            won.number == won.chapter.level_numbers[-1] and won.chapter.has_fresh_puzzles
        )
        first = [again, self._onward()._replace(primary=True)]
        another = [self._another.button("win.another", won.chapter)] * closes_chapter
        return [row for row in (first, another, others) if row]

    def _onward(self) -> Button:
        tr = self.tr
        won = self.level
        if not won.number and won.chapter.has_fresh_puzzles:
            return self._another.button("win.next", won.chapter, won.puzzle)
        completes = self._result.new_disk and self._progress.golden_disks == LAST_LEVEL
        if won.number == LAST_LEVEL or completes:
            return Button("win.next", tr("The ending"), self.to(To.ENDING))
        following = level(won.number + 1 if won.number else self._progress.next_level)
        text = tr("Next level")
        if following.chapter is not won.chapter:
            text = tr("Next: {place}", place=tr(following.chapter.place))
        return Button("win.next", text, self.to(ToLevel(following)))

    def _shared_words(self) -> str:
        """The text gives no move away."""
        tr = self.tr
        won = self.level
        lines = [
            f"{tr('Tower of Hanoi')}, {tr(won.chapter.place)}: {wording.title(tr, won)}",
            f"{star_marks(self._stars)} {self._result.moves}/{won.minimum}",
            self.context.address_of(won.link),
        ]
        return "\n".join(lines)
