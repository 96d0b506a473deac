"""The first screen: the tower in its place, ready to play, and cards for all else."""

from dataclasses import replace
from functools import partial

from ...engine import Move, Puzzle
from ...formats import Link
from ...play import free_or_daily
from ...player import Entry
from ...player.draft import PuzzleDraft
from ...player.races import SavedRace
from ...text import words
from ...ui import TOUCH, Box, Breakpoint, Gap, Node, Page, Role, Space, TextSize
from ...ui.controls import Button, ButtonFace, button, button_background, buttons_in, heading, note
from ...views import draw_race, draw_triangle
from ..base import Context, Scene
from ..base.destinations import Destination, To, ToEditor, ToRace, ToRules
from ..widgets import Card, StartingBoard, cards_in, disk_stepper, draft_choices, standing_board
from ..widgets.progress_cards import daily_card, game_name, journey_card
from .layout import Controls, Layout, lay_out

_TITLE_SIZES_ACROSS = 7.4  # The title's type is as large as fits this many times across its box.
_TITLE_LEADING = 1.25


class Menu(Scene):
    """The first screen, which sets up a puzzle and leads to everything else."""

    name = "menu"
    first_focus = "menu.play"
    _newest: Entry | SavedRace | None = None
    is_passing = True  # Every address begins here.

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.draft = PuzzleDraft(
            context.options.puzzle, context.options.random_start, context.random
        )
        self.draft.on_change = self._remember
        self._remembered = context.options.puzzle
        self.board = StartingBoard(self.draft.puzzle, context, self._play)

    def shown(self) -> None:
        context = self.context
        self.profile.reload()
        self._newest = self.profile.newest_game() or self._open_race()
        chosen = context.options.puzzle
        if chosen != self._remembered:  # Another scene has changed it, as One more disk does.
            self.draft.take_up(replace(chosen, shuffled=context.options.random_start))

    def _open_race(self) -> SavedRace | None:
        """The race's own card leads to the last match, so a mere score needs no other way."""
        self.profile.races.reload()
        races = list(self.profile.races.value.values())
        return races[-1] if races[1:] or any(each.is_under_way for each in races) else None

    def reopen(self, name: str, link: Link) -> Destination | None:
        if name == "editor":
            return ToEditor(link.puzzle_to_edit, None)
        return ToRules(self.draft) if name == "variant" else None

    def back(self) -> None:
        """There is nothing behind the menu."""

    def catch_up(self) -> None:
        self.shown()

    def build(self, page: Page) -> None:
        tr = self.tr
        race = tr("Race"), tr("Two players, one screen"), self.to(ToRace(None)), draw_race
        learn = tr("Learn"), tr("Lessons, numbers, story"), self.to(To.LESSONS), draw_triangle
        cards = [
            journey_card(self),
            daily_card(self),
            Card("menu.race", *race),
            Card("menu.lessons", *learn),
        ]
        layout = lay_out(page, len(cards), has_game=bool(self._newest))
        self._build_title(page, layout)
        self._build_board(page, layout.board)
        if layout.pane:
            page.pane(layout.pane)
        self._build_controls(page, layout.controls)
        if layout.controls.resume and self._newest:
            self._build_continue(page, layout.controls.resume, self._newest)
        cards_in(page, layout.cards, cards)
        corner = [
            Button("menu.results", tr("Results"), self.to(To.RESULTS), "results"),
            Button("menu.options", tr("Options"), self.to(To.OPTIONS), "options"),
        ]
        buttons_in(page, layout.corner.columns(2, page.gap), corner, ButtonFace.ICON)

    def _build_title(self, page: Page, layout: Layout) -> None:
        box = layout.title
        size = min(
            TextSize.MOST_TITLE, box.height // _TITLE_LEADING, box.width // _TITLE_SIZES_ACROSS
        )
        heading(page, "menu.title", box, self.tr("Tower of Hanoi"), size, "left")
        if layout.motto:
            motto = self.tr("One disk at a time, never large on small.")
            note(page, "menu.motto", layout.motto, motto, TextSize.STATUS, align="left")

    def _build_board(self, page: Page, box: Box) -> None:
        puzzle = self.draft.puzzle
        if puzzle != self.board.puzzle:
            self.board = StartingBoard(puzzle, self.context, self._play)
        space = Space(box)
        shuffle = None
        if puzzle.shuffled and box.height > Breakpoint.SHUFFLE_ABOVE_BOARD:
            shuffle = Space(space.top(page.touch)).right(140)
        elif puzzle.shuffled:
            shuffle = Space(space.right(page.touch)).top(page.touch)
        standing_board(page, self.board, space.rest, "menu.preview")
        if shuffle:
            again = partial(self.draft.set_random_start, True)
            face = None if shuffle.width > page.touch else ButtonFace.ICON
            button(
                page, shuffle, Button("menu.shuffle", self.tr("Shuffle"), again, "shuffle"), face
            )

    def _build_controls(self, page: Page, boxes: Controls) -> None:
        tr = self.tr
        self._build_size(page, boxes.stepper)
        if boxes.pegs and boxes.start:
            draft_choices(page, boxes.pegs, boxes.start, tr, self.draft)
        more = Button("menu.more", tr("More"), self.to(ToRules(self.draft)))
        button(page, boxes.more, more)
        button(page, boxes.play, Button("menu.play", tr("Play"), self._play, "play", primary=True))

    def _build_continue(self, page: Page, box: Box, newest: Entry | SavedRace) -> None:
        tr = self.tr
        line = Space(box)
        others = line.right(page.touch, page.gap)
        if isinstance(newest, SavedRace):
            name, progress, action = tr("Race"), newest.score, self.to(ToRace(None))
        else:
            name, action = game_name(self, newest), partial(self.continue_game, newest)
            progress = words.progress(tr, newest.game.run_to_continue)
        button_background(page, "menu.continue", line.rest)
        above, below = line.rest.inset(Gap.TIGHT, Gap.HAIR).at_most(height=TOUCH).rows(2)
        page.write(tr("Continue"), above, TextSize.BODY, page.theme.accent, bold=True)
        progress = ", ".join(filter(None, (name, progress)))
        short = page.type.width(progress, TextSize.SMALLEST, False) > below.width
        shown = progress.partition(", ")[0] if short else progress
        page.write(shown, below, TextSize.SMALL, page.theme.quiet)
        text = tr("Continue: {game}", game=progress)
        page.add(Node("menu.continue", line.rest, Role.BUTTON, text, action))
        spec = Button("menu.games", tr("Unfinished games"), self.to(To.GAMES), "list")
        button(page, others, spec, ButtonFace.ICON)

    def _build_size(self, page: Page, box: Box) -> None:
        tr = self.tr
        puzzle = self.draft.puzzle
        solver = self.context.solver(puzzle)
        fewest = words.count(tr, solver.minimum)
        wordings = [words.minimum(tr, solver), tr("min. {n}", n=fewest)]
        if best := self.profile.results.best(puzzle):
            time = tr.tenths(best.seconds)
            wordings[:0] = [
                tr("Minimum {n} · your best {time}", n=fewest, time=time),
                tr("Your best: {time}", time=time),
            ]
        room = box.width - 2 * (box.height + Gap.TIGHT)
        fitting = (each for each in wordings if page.type.width(each, TextSize.TINY, False) <= room)
        summary = next(fitting, wordings[-1])
        disk_stepper(page, tr, "menu", box, puzzle, summary, self.draft.set_disks)

    def _remember(self, puzzle: Puzzle) -> None:
        self._remembered = puzzle
        self.context.change_options(puzzle=puzzle, random_start=puzzle.shuffled)

    def _play(self, first: Move | None = None) -> None:
        self._remember(self.draft.puzzle)
        self.start(free_or_daily(self.context, self.draft.puzzle), first)
