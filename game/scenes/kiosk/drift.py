"""Slow movement, so that a screen which shows for hours does not burn in."""

from math import sin

from ...ui import Box

DRIFT = 14.0  # Things drift by this many points each way.
# The periods have no common measure, so the path does not repeat soon.
_SECONDS_A_RADIAN = {"across": 23, "down": 31, "bar": 27}


def drifted(box: Box, seconds: float) -> Box:
    """A box that wanders slowly within this one."""
    inner = box.inset(DRIFT)
    x = round(DRIFT * sin(seconds / _SECONDS_A_RADIAN["across"]))
    y = round(DRIFT * sin(seconds / _SECONDS_A_RADIAN["down"]))
    return inner._replace(x=inner.x + x, y=inner.y + y)


def bar_drift(seconds: float) -> int:
    """How far the exhibit's own controls have slid, from nothing to twice `DRIFT`."""
    return round(DRIFT * (1 + sin(seconds / _SECONDS_A_RADIAN["bar"])))
