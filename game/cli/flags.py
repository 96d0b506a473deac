"""Flags that several commands share."""

from argparse import Namespace

from ..engine.puzzle import PUZZLE_KEYS


def puzzle_fields(options: Namespace) -> dict[str, str]:
    return {key: value for key in PUZZLE_KEYS if (value := getattr(options, key)) is not None}
