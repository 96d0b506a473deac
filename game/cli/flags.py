"""Flags that several commands share."""

from argparse import Namespace

from ..formats.links import parse_level
from ..formats.puzzle_keys import PUZZLE_KEYS


def given_fields(options: Namespace) -> dict[str, str]:
    values = {key: getattr(options, key, None) for key in (*PUZZLE_KEYS, "level")}
    return {key: value for key, value in values.items() if value is not None}


def puzzle_fields(options: Namespace) -> dict[str, str]:
    """A level is replaced by the keys of its puzzle."""
    fields = given_fields(options)
    if number := parse_level(fields):
        from ..content.levels import level  # Most commands can do without the levels.

        return level(number).fields()
    return fields
