"""What a player can ask for, each declared once for its button, its keys and the exhibit."""

from typing import NamedTuple

from ...text import msgid


class Command(NamedTuple):
    """A scene gives it an action. Its id is its button's."""

    id: str
    label: str
    icon: str | None = None
    keys: tuple[str, ...] = ()  # The list of keys shows the first two.
    repeats: bool = False  # Holding its key does it again and again.
    is_help: bool = False
    for_visitors: bool = False  # An exhibit offers only these, so a new command stays hidden.


HINT = Command("play.hint", msgid("Hint"), "hint", ("h",), is_help=True, for_visitors=True)
STEP = Command("play.step", msgid("Step"), "step", ("n",), repeats=True, is_help=True)
UNDO = Command("play.undo", msgid("Undo"), "undo", ("u", "ctrl+z"), repeats=True, for_visitors=True)
REDO = Command("play.redo", msgid("Redo"), "redo", ("y", "ctrl+y", "ctrl+shift+z"), repeats=True)
SOLVE = Command(
    "play.solve", msgid("Solve"), "solve", ("shift+s",), is_help=True, for_visitors=True
)
RESTART = Command("play.restart", msgid("Restart"), "restart", ("shift+r",), for_visitors=True)
WAY_BACK = Command("play.way-back", msgid("Go back"), "step-back", for_visitors=True)
SOLUTION = Command("play.solution", msgid("Solution"), "list", is_help=True)

AGAIN = Command("win.again", msgid("Play again"), "restart", RESTART.keys, for_visitors=True)
ONE_MORE_DISK = Command("win.next", msgid("One more disk"), "plus", for_visitors=True)
MENU = Command("win.menu", msgid("Menu"), "home", for_visitors=True)
CALENDAR = Command("win.calendar", msgid("Calendar"))
JOURNEY = Command("win.journey", msgid("The journey"))
COPY_RESULT = Command("win.copy", msgid("Copy result"))
COPY_REPLAY = Command("win.replay", msgid("Copy replay"))

SOUND = Command("app.sound", msgid("Sound on or off"), keys=("m",))
PASTE = Command("app.paste", msgid("Open a copied link"), keys=("ctrl+v",))
FULL_SCREEN = Command("app.full-screen", msgid("Full screen"), keys=("f11",))
KEYS = Command("app.keys", msgid("This list"), keys=("?",))

EVERY = [each for each in list(vars().values()) if isinstance(each, Command)]
IN_PLAY = [each for each in EVERY if each.id.startswith("play.")]
ANYWHERE = [each for each in EVERY if each.id.startswith("app.")]
