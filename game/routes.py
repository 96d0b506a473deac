"""Which scene each destination is. Scenes are imported on first use, for a quick start."""

from .scenes.kit import destinations as to
from .scenes.kit.context import Context
from .scenes.kit.destinations import Destination, To
from .scenes.kit.scene import Scene


def follow(stack: list[Scene], destination: Destination, context: Context) -> list[Scene]:
    """The scene stack after going there. Its first scene is home, and stays."""
    if destination is To.BACK:
        return stack[:-1] or stack
    if destination is To.MENU and stack:
        return stack[:1]
    below = stack[:1] if isinstance(destination, to.ToPlay | to.ToWin) else stack
    return [*below, _scene(destination, context)]


def _scene(destination: Destination, context: Context) -> Scene:
    match destination:
        case To.MENU | To.BACK:
            from .scenes.menu import Menu

            return Menu(context)
        case To.GAMES:
            from .scenes.games import Games

            return Games(context)
        case To.RESULTS:
            from .scenes.results import ResultsSheet

            return ResultsSheet(context)
        case To.OPTIONS:
            from .scenes.options import OptionsSheet

            return OptionsSheet(context)
        case To.KEYS:
            from .scenes.keys import Keys

            return Keys(context)
        case to.ToVariant(draft):
            from .scenes.variant import Variant

            return Variant(context, draft)
        case to.ToPlay(game):
            from .scenes.play.scene import Play

            return Play(context, game)
        case to.ToPause(game):
            from .scenes.pause import Pause

            return Pause(context, game)
        case to.ToSolve(game):
            from .scenes.solve import Solve

            return Solve(context, game)
        case to.ToWin(game, records):
            from .scenes.win import Win

            return Win(context, game, records)
