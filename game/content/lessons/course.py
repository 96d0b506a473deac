"""The lessons in their order. A key is stored with the player's progress, and must not change."""

from typing import Any

from . import basics, methods
from .steps import Lesson
from .writing import WRITING

LESSONS: tuple[Lesson[Any], ...] = (
    basics.RULES,
    basics.TWO_DISKS,
    basics.LARGEST,
    basics.ONE_PIECE,
    basics.DOUBLING,
    methods.FIRST_MOVE,
    methods.CIRCLE,
    methods.ANY_POSITION,
    methods.FOURTH_PEG,
)
# A `Tutor` leads each of `LESSONS`, but not the lesson in writing the program.
COURSE = (*LESSONS, WRITING)
