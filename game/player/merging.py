"""Adds one player's saves to another's. Nothing gets worse, and twice is the same as once."""

from ..content.levels import level
from ..engine import Puzzle
from ..engine.daily import daily
from .game_format import OLDER, puzzle_key
from .profile import Profile
from .saved_game import SavedGame


def merge(ours: Profile, theirs: Profile) -> None:
    for profile in (ours, theirs):
        profile.reload()
        profile.help_seen.reload()
        profile.last_wins.reload()
        profile.migrate_level_help()
    # Somebody who plays here already has the options that suit this device.
    if ours.is_blank:
        ours.preferences.merge(theirs.preferences)
    won_here = _won_only_here(ours, theirs)
    for document, other in zip(ours.achievements, theirs.achievements, strict=True):
        document.merge(other)
    ours.last_wins.merge(theirs.last_wins)
    ours.finished.merge(theirs.finished)
    newest: dict[Puzzle, SavedGame] = {}
    for kind in sorted({*ours.kinds_of_games, *theirs.kinds_of_games}):
        games = theirs.games_of(kind).games()
        ours.games_of(kind).adopt([g for g in games if not _seems_finished(g, ours, won_here)])
        newest |= {game.puzzle: game for game in ours.games_of(kind).games()[::-1]}
    # Help on another device must not cost the game that opens here its stars.
    clean = {puzzle for puzzle, game in newest.items() if not game.run_to_continue.assisted}
    spared = set(map(puzzle_key, won_here | clean))
    seen = theirs.help_seen.value
    ours.help_seen.add(
        seen._replace(holds={k: n for k, n in seen.holds.items() if k not in spared})
    )


def _won_only_here(ours: Profile, theirs: Profile) -> set[Puzzle]:
    """The levels, and the days with help there, that have been finished here since."""
    levels = ours.journey.scores.keys() - theirs.journey.scores
    days = filter(theirs.is_spoilt, ours.daily_results.days)
    return {level(number).puzzle for number in levels} | {daily(day).puzzle for day in days}


def _seems_finished(game: SavedGame, ours: Profile, won_here: set[Puzzle]) -> bool:
    """An earlier release gave a game no identity, so only its moves and their times can tell."""
    if not all(sitting.startswith(OLDER) for sitting in game.version):
        return False
    played, win = game.run.played, ours.last_wins.find(game.puzzle)
    grew = win and len(played) > 1 and win.run.history[: len(played)] == played
    return bool(grew) or game.puzzle in won_here
