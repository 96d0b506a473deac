"""Short pegs."""

from functools import partial

from ...engine import peg_name
from ...engine.rules.heights import Heights
from ...text import msgid
from ...ui import Gap
from ...ui.controls import Button, icon_button, label
from ..geometry import Geometry
from .view import Editing, RuleView


class HeightsView(RuleView[Heights]):
    """Makes pegs as short as they are, and has a plus and a minus for each."""

    tab = msgid("Heights")
    instruction = msgid("Use − to make a peg hold fewer disks.")

    def shaped(self, rule: Heights, shape: Geometry) -> Geometry:
        return shape._replace(heights=rule.with_disks(shape.disks).short)

    def build_controls(self, editor: Editing) -> None:
        page, tr, rows, puzzle, _ = editor
        heights = puzzle.rules.find(Heights) or Heights()

        def set_height(peg: int, height: int) -> None:
            short = dict(heights.short) | {peg: height}
            editor.set_rules(puzzle.rules.with_rule(Heights(tuple(sorted(short.items())))))

        columns = zip(*(row.columns(puzzle.pegs, Gap.CELL) for row in rows), strict=True)
        for peg, (above, middle, below) in enumerate(columns):
            name = peg_name(peg)
            height = min(puzzle.disks, heights.of(peg) or puzzle.disks)
            is_short = height < puzzle.disks
            text, action = tr("Make {peg} taller", peg=name), partial(set_height, peg, height + 1)
            icon_button(
                page, above, Button(f"editor.taller.{name}", text, action, "plus", is_short)
            )
            ink = page.theme.text if is_short else page.theme.quiet
            label(
                page, f"editor.height.{name}", middle, f"{name} ≤ {height}", colour=ink, bold=True
            )
            text, action = tr("Make {peg} shorter", peg=name), partial(set_height, peg, height - 1)
            spec = Button(f"editor.shorter.{name}", text, action, "minus", height > 1)
            icon_button(page, below, spec)


VIEW = HeightsView()
