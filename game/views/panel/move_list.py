"""A solution as rows. Only those in view are made."""

import pygame
from pygame import Surface

from ...engine import Position, Solution, peg_name
from ...text import Translator, phrases
from ...ui import GUTTER, Box, Colour, Gap, Node, Page, Role, Scroller, Space, TextSize
from ...ui.controls import table_row

ROW = 30.0
TIGHT_ROW = 23.0
_SHARES = (1.25, 1.4, 1, 1.25)


class MoveList:
    """Draws a solution's moves as a list that follows the game."""

    def __init__(self) -> None:
        self.scroller = Scroller("panel.moves")
        self._start: Position | None = None
        self._skipped_from: dict[int, int] = {}  # A row keeps the number that its move had.

    def build(
        self,
        page: Page,
        box: Box,
        tr: Translator,
        solution: Solution,
        made: int | None,
        skipped: int = 0,
        last_move: bool = False,
        row_height: float = ROW,
    ) -> None:
        """`made` is how many of its moves the game has made, if it is following the list.

        The game has made `skipped` moves more, and the rows are numbered as the game counts them.
        """
        theme = page.theme
        space = Space(box)
        titles = (tr("Move"), tr("Disk"), tr("From"), tr("To"))
        above = space.top(22)
        table_row(
            page, "panel.titles", above._replace(width=above.width - GUTTER), titles, shares=_SHARES
        )
        if solution.start != self._start:
            self._start, self._skipped_from = solution.start, {0: 0 if made else skipped}
        if made is not None:
            earlier = {row: n for row, n in self._skipped_from.items() if row < made}
            is_same = earlier and earlier[max(earlier)] == skipped
            self._skipped_from = earlier if is_same else {**earlier, made: skipped}
        marked = None if made is None else made - last_move
        if marked is not None:
            self.scroller.follow(
                marked, (marked + 0.5) * row_height, space.rest, solution.length * row_height
            )
        with self.scroller.region(page, space.rest, tr("Moves")) as content:
            rows = list(self.scroller.rows_in_view(content, solution.length, row_height))
            moves = solution.moves_between(rows[0][0], rows[-1][0] + 1) if rows else ()
            for (index, row), move in zip(rows, moves, strict=True):
                since = max(row for row in self._skipped_from if row <= index)
                number = index + 1 + self._skipped_from[since]
                ink = theme.quiet if made is not None and index < made else theme.text
                text = f"{number}. {phrases.instruction(tr, move)}"
                if index == marked:
                    page.panel(row.inset(0, 1), theme.accent, radius=8)
                    ink = theme.on_accent
                    text = (
                        tr("Now: {move}", move=text) if last_move else tr("Next: {move}", move=text)
                    )
                cells = tr.number(number), str(move.disk), *map(peg_name, move[1:])
                page.draw_at(_row_picture(page, row.width, cells, index == marked, ink), row.centre)
                page.add(Node(f"panel.move.{index + 1}", row, Role.TEXT, text))


def _row_picture(
    page: Page, width: float, cells: tuple[str, ...], bold: bool, ink: Colour
) -> Surface:
    """The list moves with every move, and one sprite a row is far less to repaint than four."""

    def make() -> Surface:
        words = [page.type.render(cell, TextSize.COMPACT, bold, ink) for cell in cells]
        picture = Surface((page.art.px(width), max(word.height for word in words)), pygame.SRCALPHA)
        columns = Box(0, 0, width, 0).inset(Gap.TIGHT, 0).columns(_SHARES, Gap.TIGHT)
        for word, column in zip(words, columns, strict=True):
            x = page.art.px(column.centre[0]) - word.width // 2
            picture.blit(word, (x, 0), special_flags=pygame.BLEND_RGBA_MAX)
        return picture

    return page.art.cached(("move", width, cells, bold, ink), make)
