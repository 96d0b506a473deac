"""The review's chart: the moves left after each move, with the detours marked."""

from collections.abc import Callable
from functools import partial

from ..engine import Review
from ..text import Translator
from ..ui import Box, Breakpoint, Gap, Page, Point, Shape, Space, TextSize, draw_dot, draw_lines
from ..ui.node import Contact, DragHandler, Node, Role


class Chart(DragHandler):
    """Draws a review as a line, on which a detour can be tapped."""

    def __init__(self, node_id: str, review: Review, choose: Callable[[int], None]) -> None:
        """`choose` is given the index of a detour."""
        self._id = node_id
        self._review = review
        self._choose = choose
        self._box = self._plot = Box(0, 0, 1, 1)
        self._highest = 1
        self._caption_top = 0.0

    def build(self, page: Page, box: Box, tr: Translator, chosen: int | None = None) -> None:
        theme = page.theme
        review = self._review
        space = Space(box.inset(Gap.LOOSE, Gap.SNUG))
        page.panel(box, theme.panel, theme.outline)
        title = tr("Moves left, move by move")
        if box.height >= Breakpoint.CHART_TITLE:
            page.write(title, space.top(22), TextSize.SMALL, theme.quiet, align="left")
        caption = self._caption(tr)
        if chosen is None:
            line = Space(space.bottom(20))
            if review.ready and review.detours:
                page.icon("next", line.right(14, Gap.TIGHT).centre, theme.text, 14)
            page.write(caption, line.rest, TextSize.SMALL, theme.text, align="left")
        self._box = box
        self._caption_top = space.rest.bottom if chosen is None else box.bottom
        if chosen is None and page.shape is not Shape.WIDE:
            self._caption_top = box.y  # On a phone it reads as one button.
        self._plot = space.rest.inset(6, 7)
        if review.ready and review.moves_left:
            self._draw(page, chosen)
        node = Node(self._id, box, Role.IMAGE, f"{title}. {caption}")
        if review.ready and review.detours:
            node.role = Role.BUTTON
            node.drag_handler = self
            node.action = partial(self._choose, chosen or 0)
        page.add(node)

    def release(self, contact: Contact) -> None:
        if not self._box.holds(contact.point):
            return
        if contact.point[1] >= self._caption_top:  # The caption names the first detour.
            self._choose(0)
        else:
            gaps = [abs(self._point(d.number)[0] - contact.point[0]) for d in self._review.detours]
            self._choose(gaps.index(min(gaps)))

    def _caption(self, tr: Translator) -> str:
        if not self._review.ready:
            return tr("Reviewing the game…")
        if not (detours := self._review.detours):
            return tr("Not one detour.")
        return tr("See the first detour, at move {n}", n=tr.number(detours[0].number))

    def _point(self, number: int) -> Point:
        left = self._review.moves_left
        plot = self._plot
        number = min(number, len(left) - 1)  # The line ends before a move into a dead end.
        x = plot.x + plot.width * number / max(1, len(left) - 1)
        return x, plot.bottom - plot.height * left[number] / self._highest

    def _draw(self, page: Page, chosen: int | None) -> None:
        theme = page.theme
        left = self._review.moves_left
        plot = self._plot
        self._highest = max(1, *left)
        last = len(left) - 1
        if self._review.detours and 0 < left[0] <= last:
            perfect = plot.x + plot.width * left[0] / last, plot.bottom
            draw_lines(page, [[self._point(0), perfect]], theme.disabled, 1.5, dashed=True)
        numbers = [*range(0, last, max(1, last // 400)), last]
        draw_lines(page, [[self._point(number) for number in numbers]], theme.progress, 3)
        points = [self._point(detour.number) for detour in self._review.detours]
        # Dots that would all but cover each other are drawn once.
        for point in {(x // 3, y // 3): (x, y) for x, y in points}.values():
            draw_dot(page, point, 10, theme.refusal)
        if chosen is not None:
            draw_dot(page, points[chosen], 18, theme.refusal, theme.text)
