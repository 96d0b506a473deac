"""Which scene each destination is."""

from enum import Enum
from importlib import import_module

from .scenes.kit import destinations as to
from .scenes.kit.context import Context
from .scenes.kit.destinations import Destination, To
from .scenes.kit.scene import Scene

# Named, not imported: a phone compiles each module, and starts sooner for waiting until it is used.
# A scene is made from the context and the destination's fields.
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
    to.ToVariant: "variant.Variant",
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


def follow(stack: list[Scene], destination: Destination, context: Context) -> list[Scene]:
    """The scene stack after going there. Its first scene is home, and stays."""
    if destination is To.BACK:
        return stack[:-1] or stack
    if destination is To.MENU and stack:
        return stack[:1]
    key, fields = (
        (destination, ()) if isinstance(destination, Enum) else (type(destination), destination)
    )
    module, _, name = SCENES[key].rpartition(".")
    scene: Scene = getattr(import_module(f".scenes.{module}", __package__), name)(context, *fields)
    if isinstance(destination, to.ToPlay | to.ToWin | to.ToReplay):
        return [*stack[:1], scene]
    # A scene that leads to another of its kind, as a lesson does to the next, makes way for it.
    return [*(below for below in stack if type(below) is not type(scene)), scene]
