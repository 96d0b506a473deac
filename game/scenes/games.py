"""The unfinished games."""

from functools import partial

from ..text import phrases, words
from ..ui.box import Space
from ..ui.controls import entry
from ..ui.page import Page
from .base.scrolling_scene import ScrollingScene


class Games(ScrollingScene):
    """Lists the unfinished games, newest first."""

    name = "games"
    first_focus = "games.1"

    def shown(self) -> None:
        self.context.profile.saved_games.reload()

    def title(self) -> str:
        return self.tr("Unfinished games")

    def fill(self, page: Page, space: Space) -> None:
        tr = self.tr
        for number, game in enumerate(self.context.profile.saved_games.games(), 1):
            details = [phrases.variant(tr, game.puzzle)]
            if not game.puzzle.is_standard:
                goal = f" → {game.puzzle.pattern}" if game.puzzle.pattern else ""
                details.append(f"{game.puzzle.start}{goal}")
            run = game.run_to_continue
            if self.context.options.clock:
                details.append(tr.clock(run.clock.read(self.context.now)))
            if run.assisted:
                details.append(tr("With help"))
            title = words.progress(tr, run)
            action = partial(self.continue_game, game)
            entry(page, f"games.{number}", space, title, " · ".join(details), action)
