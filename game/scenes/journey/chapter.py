"""The chapter screen."""

from collections.abc import Mapping
from functools import partial

from ...engine.run import MOST_STARS, Run
from ...formats.links import LAST_CHAPTER, LAST_LEVEL, Link
from ...journey import wording
from ...journey.chapters import chapter
from ...journey.levels import Level, level, levels
from ...ui.box import Box, Space
from ...ui.controls import Button, ButtonFace, button, button_row, heading, label
from ...ui.metrics import Flex, Gap, TextSize, Width
from ...ui.node import Action, Role
from ...ui.page import Align, Page, Shape
from ...views.golden_tower import draw_golden_tower
from ...views.miniature import draw_miniature
from ..base.bookmark import Bookmark
from ..base.context import Context
from ..base.destinations import Destination, To, ToContinueOrAnother, ToLevel
from ..base.scene import Scene
from ..widgets.cards import CARD_GAP
from .another import AnotherLevel
from .chapter_layout import Layout, lay_out
from .level_card import level_card
from .route import route

_CARDS_ACROSS = 3
_IDEA_HEIGHT = Flex(18, 22)
_LONE_CARD_HEIGHT = 280
_LEAST_TOWER = 44


class ChapterScene(Scene):
    """Shows one place with its levels, and the tower of golden disks won so far."""

    name = "journey"
    first_focus = "journey.play"

    def __init__(self, context: Context, number: int | None) -> None:
        super().__init__(context)
        self._saves = context.journey
        self._another = AnotherLevel(self)
        if number is None:
            self._saves.progress.reload()
        self.chapter = chapter(number) if number else level(self._saves.progress.next_level).chapter

    @property
    def place(self) -> str:
        return self.chapter.key

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.name, chapter=self.chapter.number)

    def reopen(self, bookmark: Bookmark, link: Link) -> Destination | None:
        return To.ENDING if bookmark.name == "ending" and self._has_ending else None

    def shown(self) -> None:
        self._saves.reload()

    def hidden(self) -> None:
        self._another.cancel()

    def shortcuts(self) -> Mapping[str, Action]:
        return {"page-up": partial(self._turn, -1), "page-down": partial(self._turn, 1)}

    def update(self, seconds: float) -> None:
        self._another.update()

    def build(self, page: Page) -> None:
        tr = self.tr
        buttons = self._buttons()
        layout = lay_out(page, len(buttons))
        page.horizon = layout.tower.bottom
        beside_arrows = layout.arrows and not layout.title
        back = Button("journey.back", tr("Back"), self.back, "home" if beside_arrows else "back")
        button(page, layout.back, back, ButtonFace.ICON)
        if layout.title:
            size = page.flex(TextSize.SCENE_TITLE)
            heading(page, "journey.title", layout.title, tr("The journey"), size, "left")
        self._build_tower(page, layout)
        self._build_place(page, layout)
        boards = self._build_cards(page, layout.grid)
        if page.shape is Shape.TALL:
            button_row(page, layout.buttons, buttons)
        else:
            for box, spec in zip(layout.buttons.rows(len(buttons), page.gap), buttons, strict=True):
                button(page, box, spec)
        if layout.route:
            route(page, layout.route, tr, self._saves.progress, self.chapter, self._show)
        for box, each in boards:
            begun = self._begun(each)
            with page.as_time_allows():
                draw_miniature(page, box, each.puzzle, begun.position if begun else None)

    def _build_tower(self, page: Page, layout: Layout) -> None:
        tr = self.tr
        won = self._saves.progress.golden_disks
        if layout.tower.height >= _LEAST_TOWER:
            room = Space(layout.tower).bottom(layout.tower.height - page.flex(Gap.SPARE_PADDING))
            draw_golden_tower(page, room, won)
        whole = wording.golden_disks(tr, won)
        in_corner = layout.title is not None
        text = tr("{n} of {total}", n=won, total=LAST_LEVEL) if in_corner else whole
        align: Align = "right" if in_corner else "centre"
        count = label(
            page,
            "journey.disks",
            layout.disks_won,
            text,
            TextSize.BODY,
            page.theme.accent,
            bold=True,
            align=align,
        )
        count.label = whole

    def _build_place(self, page: Page, layout: Layout) -> None:
        tr = self.tr
        number = self.chapter.number
        align: Align = "centre" if layout.arrows else "left"
        if layout.arrows:
            earlier = Button(
                "journey.previous",
                tr("Previous place"),
                partial(self._turn, -1),
                "back",
                number > 1,
            )
            button(page, layout.arrows[0], earlier, ButtonFace.ICON)
        space = Space(layout.place)
        below = space.bottom(page.flex(_IDEA_HEIGHT))
        size = min(TextSize.BANNER, space.rest.height - Gap.SNUG)
        place = tr(self.chapter.place)
        heading(page, "journey.place", space.rest, place, size, align)
        idea = tr(self.chapter.idea)
        node = label(
            page,
            "journey.idea",
            below,
            idea,
            page.flex(TextSize.NARROW_STATUS),
            page.theme.quiet,
            align=align,
            role=Role.STATUS,
        )
        node.label = f"{place}. {idea}"
        if layout.arrows:
            onward = Button(
                "journey.next",
                tr("Next place"),
                partial(self._turn, 1),
                "next",
                number < LAST_CHAPTER,
            )
            button(page, layout.arrows[1], onward, ButtonFace.ICON)

    def _build_cards(self, page: Page, box: Box) -> list[tuple[Box, Level]]:
        gap = page.flex(CARD_GAP)
        here = levels(self.chapter)
        if len(here) == 1:  # The temple's one card leaves its dome in view.
            box = Space(box.at_most(Width.SUMMARY)).bottom(min(box.height, _LONE_CARD_HEIGHT))
        across = min(_CARDS_ACROSS, len(here))
        cells = [cell for row in box.rows(across, gap) for cell in row.columns(across, gap)]
        suggested = self._suggested()
        boards = []
        for cell, each in zip(cells, here, strict=True):
            stars = self._saves.progress.stars(each.number)
            room = level_card(
                page,
                cell,
                self.tr,
                each,
                stars,
                self.to(ToLevel(each)),
                marked=each is suggested,
                begun=bool(self._begun(each)),
            )
            boards.append((room, each))
        return boards

    def _buttons(self) -> list[Button]:
        tr = self.tr
        suggested = self._suggested()
        text = tr("Play level {n}", n=suggested.number)
        play = Button("journey.play", text, self.to(ToLevel(suggested)), primary=True)
        if self.chapter.has_fresh_puzzles:
            another = self._another.button("journey.another", self.chapter)
            if game := self._saves.unfinished_fresh(self.chapter):
                another = another._replace(
                    action=self.to(ToContinueOrAnother(self.chapter.number, game))
                )
            return [another, play]
        if self.chapter.number == LAST_CHAPTER and self._has_ending:
            return [Button("journey.ending", tr("The ending"), self.to(To.ENDING)), play]
        return [play]

    def _suggested(self) -> Level:
        """The level that the player has reached, or else this place's first with most to win."""
        progress = self._saves.progress
        if progress.next_level in self.chapter.level_numbers and not progress.stars(
            progress.next_level
        ):
            return level(progress.next_level)

        def won(each: Level) -> tuple[bool, bool]:
            stars = progress.stars(each.number)
            return stars > 0, stars == MOST_STARS

        return min(levels(self.chapter), key=won)

    def _begun(self, each: Level) -> Run | None:
        game = self._saves.unfinished.find(each.puzzle)
        return game.run if game and game.run.moves else None

    @property
    def _has_ending(self) -> bool:
        return LAST_LEVEL in self._saves.progress.scores

    def _turn(self, step: int) -> None:
        self._show(min(LAST_CHAPTER, max(1, self.chapter.number + step)))

    def _show(self, number: int) -> None:
        self._another.cancel()
        self.chapter = chapter(number)
