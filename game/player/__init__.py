"""The owner of a game, and what outlives it: options, results and unfinished games."""

from .game_format import FREE, puzzle_key
from .profile import FRESH, LEVELS, Profile
from .results import Best, Records, Results, tower_of
from .saved_game import SavedGame
