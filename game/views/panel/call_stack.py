"""The calls of the recursion that are open at one move, with what each has done and has left."""

from enum import Enum, auto
from typing import NamedTuple

from ...engine import Move, Solution, Step, peg_name
from ...text import Translator, phrases
from ...ui import Box, Gap, Node, Page, Role, Scroller, Space, TextSize
from ...ui.controls import note
from .move_list import ROW

_LINE = 196.0  # The longest line needs this many points.


class State(Enum):
    """How far a step of the recursion has come."""

    DONE = auto()
    OPEN = auto()
    NOW = auto()
    WAITING = auto()


class Line(NamedTuple):
    """One row of the call stack."""

    depth: int
    step: Step
    state: State


def stack_lines(solution: Solution, number: int) -> list[Line]:
    """At the move with that number; past the last, all is done."""
    if number > solution.length:
        return [Line(0, step, State.DONE) for step in solution.steps]
    above: list[Line] = []
    below: list[Line] = []
    for depth, (body, place) in enumerate(solution.descend(number)):
        running = body[place]
        above += [Line(depth, step, State.DONE) for step in body[:place]]
        above.append(Line(depth, running, State.NOW if isinstance(running, Move) else State.OPEN))
        below[:0] = [Line(depth, step, State.WAITING) for step in body[place + 1 :]]
    return above + below


def _words(tr: Translator, step: Step) -> str:
    if isinstance(step, Move):
        return tr("move disk {disk}: {source} → {target}", **phrases.move_fields(step))
    pegs = ", ".join(map(peg_name, (step.source, step.target, *step.spares)))
    return f"hanoi({step.disks}, {pegs})"


class CallStack:
    """Draws the recursion's open calls as a list that scrolls."""

    def __init__(self) -> None:
        self.scroller = Scroller("panel.calls")

    def build(
        self,
        page: Page,
        room: Box,
        tr: Translator,
        solution: Solution,
        number: int,
        caption: str = "",
    ) -> None:
        theme = page.theme
        space = Space(room)
        caption = caption or tr("hanoi(n, from, to, spare)")
        note(page, "panel.note", space.top(22, Gap.HAIR), caption)
        box = space.rest
        lines = stack_lines(solution, number)
        now = next((i for i, line in enumerate(lines) if line.state is State.NOW), 0)
        self.scroller.follow((solution.start, number), (now + 0.5) * ROW, box, len(lines) * ROW)
        indent = max(0, min(22, (box.width - _LINE - 34) / len(solution.start)))
        inks = {
            State.DONE: theme.progress,
            State.OPEN: theme.text,
            State.NOW: theme.on_accent,
            State.WAITING: theme.quiet,
        }
        spoken = {State.DONE: tr("done"), State.OPEN: tr("running"), State.NOW: tr("now")}
        with self.scroller.region(page, box, tr("Recursion")) as content:
            for index, whole in self.scroller.rows_in_view(content, len(lines), ROW):
                depth, step, state = lines[index]
                row = Space(whole)
                text = _words(tr, step)
                row.left(depth * indent)
                if state is State.NOW:
                    page.panel(row.rest.inset(0, 1), theme.accent, radius=8)
                mark = row.left(22)
                if state is State.DONE:
                    page.icon("check", mark.centre, theme.progress, 13)
                bold = state in (State.OPEN, State.NOW)
                page.write(text, row.rest, TextSize.COMPACT, inks[state], bold=bold, align="left")
                text = f"{text}, {spoken[state]}" if state in spoken else text
                page.add(Node(f"panel.call.{index + 1}", whole, Role.TEXT, text))
