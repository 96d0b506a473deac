"""The unfinished games."""

from functools import partial

from ..player import SavedGame
from ..text import dates, msgid, phrases, words
from ..ui import Page, Space
from ..views import draw_miniature
from .base.scrolling_scene import ScrollingScene
from .widgets import Card, card_grid

_FEW_GAMES = 6


class Games(ScrollingScene):
    """Shows the unfinished games as they stand, newest first."""

    name = "games"
    title = msgid("Unfinished games")
    first_focus = "games.1"

    def fill(self, page: Page, space: Space) -> None:
        games = self.profile.saved_games.games()
        cards = [self._card(number, game) for number, game in enumerate(games, 1)]
        card_grid(page, space, cards, 3 if len(cards) <= _FEW_GAMES else 4)

    def _card(self, number: int, game: SavedGame) -> Card:
        tr = self.tr
        run = game.run_to_continue
        puzzle = game.puzzle
        details = [dates.day_and_month(tr, run.day)] if run.day else []
        details.append(phrases.variant(tr, puzzle))
        if self.context.options.clock:
            details.append(tr.clock(run.clock.read(self.context.now)))
        if run.assisted:
            details.append(tr("With help"))
        title = words.progress(tr, run)
        detail = " · ".join(details)
        # The picture tells games of one size apart, and a screen reader needs their starts.
        start = "" if puzzle.is_standard else f" · {puzzle.start} → {phrases.goal(puzzle)}"
        return Card(
            f"games.{number}",
            title,
            detail,
            partial(self.continue_game, game),
            partial(draw_miniature, puzzle=puzzle, position=run.position),
            spoken=f"{title}. {detail}{start}",
        )
