"""The owner of a game, and what outlives it: options, results and unfinished games."""

from .game_format import FREE, LARGEST_PROGRESS, puzzle_key
from .profile import FRESH, LEVELS, Entry, Profile
from .results import Best, Records, Results, tower_of
from .saved_game import SavedGame
