"""Released definitions that the game no longer uses, and that have no successor."""

from datetime import date

from ..engine.run import Run
from ..player.daily_results import DayResult
from ..scenes.base import destinations as to
from ..scenes.base import sharing
from ..scenes.base.context import Context
from ..scenes.base.destinations import To
from ..ui.box import Space
from ..ui.controls import button_background
from ..ui.metrics import Gap, TextSize
from ..ui.node import Action, Node, Role
from ..ui.page import Page

SCENES: dict[object, str] = {
    To.MENU: "menu.Menu",
    To.GAMES: "games.Games",
    To.RESULTS: "results.ResultsSheet",
    To.OPTIONS: "options.OptionsSheet",
    To.KEYS: "keys.Keys",
    To.DAILY: "daily.DailySheet",
    To.LESSONS: "lessons.Lessons",
    To.EXPLORE: "explore.index.Explore",
    To.NUMBERS: "explore.numbers.Numbers",
    To.KNOWN_RESULTS: "explore.known.KnownResults",
    To.STORY: "explore.story.Story",
    to.Kiosk.ATTRACT: "kiosk.attract.Attract",
    to.Kiosk.TOWERS: "kiosk.towers.Towers",
    to.Kiosk.STILL_THERE: "kiosk.still_there.StillThere",
    to.Kiosk.PIN: "kiosk.staff.PinEntry",
    to.Kiosk.STAFF: "kiosk.staff.Staff",
    to.Kiosk.TOUCH_TEST: "kiosk.staff.TouchTest",
    to.ToTakeHome: "kiosk.take_home.TakeHome",
    to.ToRules: "variant.Variant",
    to.ToEditor: "editor.Editor",
    to.ToPlay: "play.scene.Play",
    to.ToPause: "pause.Pause",
    to.ToSolve: "solve.Solve",
    to.ToWin: "win.scene.Win",
    to.ToReview: "review.ReviewScene",
    to.ToLesson: "lesson.LessonScene",
    to.ToWatch: "watch.Watch",
    to.ToReplay: "replay.Replay",
    to.ToKeypad: "keypad.Keypad",
}


def entry(
    page: Page,
    node_id: str,
    space: Space,
    title: str,
    detail: str,
    action: Action,
    *,
    done: bool = False,
) -> None:
    """A line of a list that leads somewhere."""
    theme = page.theme
    width = space.rest.width - 64
    below = page.text_height(detail, TextSize.SMALL, width)
    box = space.top(page.text_height(title, TextSize.BODY, width, bold=True) + below + 22, page.gap)
    button_background(page, node_id, box)
    row = Space(box.inset(Gap.PADDING, Gap.MEDIUM))
    mark = row.right(22, Gap.MEDIUM).centre
    page.icon("check" if done else "next", mark, theme.progress if done else theme.quiet, 20)
    cut = page.write(detail, row.bottom(below, Gap.HAIR), TextSize.SMALL, theme.quiet, align="left")
    cut |= page.write(title, row.rest, TextSize.BODY, theme.text, bold=True, align="left")
    page.add(Node(node_id, box, Role.BUTTON, f"{title}. {detail}", action, cut=cut))


def copy_result(context: Context, run: Run, minimum: int | str) -> None:
    context.host.copy(sharing.result_words(context, run, minimum))


def copy_day(context: Context, day: date, result: DayResult) -> None:
    context.host.copy(sharing.day_words(context, day, result))


def copy_replay(context: Context, run: Run) -> None:
    sharing.replay_copier(context, run)()
