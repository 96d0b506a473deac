"""Walks through every screen, with the longest words and numbers that it can show."""

from game.engine.position import peg_name


def every_screen(game):
    """Yields the name of each screen while it is showing."""
    for part in (_menu, _playing, _winning):
        yield from part(game)


def _menu(game):
    yield "menu"
    game.tap("menu.results")
    yield "no results"
    game.press("escape")
    game.tap("menu.options")
    yield "options"
    game.press("escape", "?")
    yield "keys"
    game.press("escape")
    game.tap("menu.start.random", "menu.more", "variant.rules.adjacent")
    yield "rules and goal"
    game.tap("variant.done", *["menu.larger"] * 6)
    yield "menu with a random start"


def _playing(game):
    for link in ("disks=8&pegs=5", "disks=10&pegs=4&goal=B", "disks=5&rules=cyclic&goal=B"):
        game.app.open_address(link)
        game.frame()
        yield link
        game.moves("AB AB")
        yield f"{link}, refused"
    game.app.open_address("disks=10&rules=adjacent")
    game.frame()
    game.press("h")
    yield "hint"
    game.tap("play.solve", "solve.pause", "solve.slider")
    yield "auto-solve"
    game.tap("solve.take-over")
    game.wait(4000, step=4000)
    yield "a long game"
    game.tap("play.menu")
    yield "pause"
    game.tap("pause.menu")
    yield "menu with games"
    game.tap("menu.games")
    yield "unfinished games"
    game.press("escape")


def _winning(game):
    game.app.open_address("disks=3&start=BAA")
    game.frame()
    game.win()
    yield "win, not ranked"
    for link in ("disks=2&rules=adjacent&goal=B", "disks=2&pegs=5", "disks=4"):
        game.app.open_address(link)
        game.frame()
        game.moves(f"A{peg_name(1)} {peg_name(1)}A")
        game.win(seconds=50)
    yield "win"
    game.tap("win.menu", "menu.start.tower", "menu.pegs.4", "menu.pegs.3", *["menu.fewer"] * 6)
    yield "menu with a best time"
    game.tap("menu.results")
    yield "results"
    game.tap("results.clear")
    yield "clearing"
    game.press("escape", "escape")
