"""Released definitions that the game no longer uses, and that have no successor."""

from ..scenes.base import destinations as to
from ..scenes.base.destinations import To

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
