"""The lessons in their order. A key is stored with the player's progress, and must not change."""

from . import basics, methods

LESSONS = (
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
