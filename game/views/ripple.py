"""A finished tower rises a little, and settles disk by disk from the bottom up."""

from .geometry import Geometry
from .motion import Pose

_RISE = 0.2  # These four times are in seconds.
_FALL = 0.11
_MOST_STEP = 0.08
_MOST_SETTLING = 0.45
_HEIGHT = 0.85  # The top disk rises by this share of its thickness, and stays on its peg.


def landing_time(level: int, levels: int) -> float:
    return _RISE + _FALL + level * min(_MOST_STEP, _MOST_SETTLING / levels)


def rippled(pose: Pose, shape: Geometry, levels: int, time: float) -> Pose:
    """A higher disk rises further and falls later, so none passes through another."""
    level = round((shape.floor - pose.y) / shape.thickness)
    risen = min(1.0, max(0.0, time / _RISE))
    fallen = min(1.0, max(0.0, 1 - (landing_time(level, levels) - time) / _FALL))
    lift = risen * (2 - risen) * (1 - fallen**2) * _HEIGHT * (level + 1) / levels
    return Pose(pose.x, pose.y - lift * shape.thickness, pose.peg) if lift else pose
