"""How the moves double with each disk, from one tower up to the legend's."""

from ..engine import MOST_WATCHED_DISKS, frame_stewart_count
from ..text import Translator, phrases
from ..text.dates import YEAR
from ..ui import Box, Gap, Page, Space, TextSize
from .golden_tower import draw_golden_tower
from .sprites import DISK_COLOURS

_COLUMN_WIDTH = 4.2  # The width is a multiple of the type size.
_MOST_COLUMNS = 6
_LEAST_FOR_THREE = 84  # Three numbers of four digits need this width.
_TALLEST_BAR = 0.62  # The legend's tower must stand above every bar.
_ROOMY_LINES = 7
_LINE_SHARE = 0.11
_LINE_HEIGHTS = 14, 21


def _moves(disks: int) -> int:
    return frame_stewart_count(disks, pegs=3)


def legend_time(tr: Translator) -> str:
    """At one move a second."""
    billions = round(_moves(MOST_WATCHED_DISKS) / YEAR / 10**9)
    return tr.plural("{n} billion years", "{n} billion years", billions)


def in_words(tr: Translator, disks: int) -> str:
    sizes = (f"{phrases.disks(tr, n)}: {phrases.moves(tr, _moves(n))}" for n in (disks, disks + 1))
    return ". ".join([*sizes, f"{phrases.disks(tr, MOST_WATCHED_DISKS)}: {legend_time(tr)}."])


def draw_doubling(page: Page, box: Box, tr: Translator, disks: int) -> None:
    """The bars are to scale, and the first is the visitor's own."""
    theme = page.theme
    line = min(max(_LINE_HEIGHTS[0], box.height * _LINE_SHARE // 1), _LINE_HEIGHTS[1])
    size = max(TextSize.SMALLEST, line // 1.25)
    space = Space(box)
    time = legend_time(tr)
    most = phrases.disks(tr, MOST_WATCHED_DISKS)
    longest = max(page.type.width(word, TextSize.SMALLEST, True) for word in (*time.split(), most))
    legend = Space(space.right(max(longest + 1, box.width * 0.36)))
    page.write("…", Space(space.right(line)).bottom(3 * line), size, theme.quiet, bold=True)
    least = 3 if space.rest.width >= _LEAST_FOR_THREE else 2
    count = min(_MOST_COLUMNS, max(least, int(space.rest.width // (size * _COLUMN_WIDTH))))
    names = (phrases.disks(tr, disks + step) for step in range(count))
    widest = max(page.type.width(name, TextSize.SMALLEST, False) for name in names)
    is_worded = widest + Gap.SNUG <= space.rest.width / count
    for step, column in enumerate(space.rest.columns(count, Gap.HAIR)):
        stack = Space(column)
        ink = theme.text if step else theme.accent
        name = phrases.disks(tr, disks + step) if is_worded else str(disks + step)
        page.write(name, stack.bottom(line, Gap.HAIR), size, theme.quiet if step else ink)
        share = _moves(disks + step) / _moves(disks + count - 1)
        bar = stack.bottom(max(2, (stack.rest.height - line) * share * _TALLEST_BAR))
        colour = DISK_COLOURS[(step + 1) % len(DISK_COLOURS)]
        page.panel(bar.at_most(column.width * 0.62), colour, radius=3)
        number = tr.number(_moves(disks + step))
        worded = phrases.moves(tr, _moves(disks))
        if not step and page.type.width(worded, TextSize.SMALLEST, True) <= column.width:
            number = worded
        page.write(number, stack.bottom(line), size, ink, bold=True)
    page.write(most, legend.bottom(line, Gap.HAIR), size, theme.quiet)
    lines = len(page.type.wrap(time, size, True, round(legend.rest.width, 1)))
    page.write(time, legend.top(lines * line + Gap.HAIR), size, theme.accent, bold=True)
    if lines == 1 and box.height >= _ROOMY_LINES * line:  # The bars leave that corner empty.
        corner = Space(space.rest).top(line)
        pace = tr("at one move a second:")
        if page.type.width(pace, TextSize.SMALLEST, False) <= corner.width:
            page.write(pace, corner, size, theme.quiet, align="right")
    if legend.rest.height > line:
        draw_golden_tower(page, legend.rest)
