"""Puts sprites on the window, and repaints only where they differ from the last frame's."""

from collections.abc import Callable, Sequence
from itertools import chain, zip_longest

from pygame import Rect, Surface

Pixels = tuple[int, int, int, int]
# A sprite is a surface, where it goes, and the part of it that is shown.
Sprite = tuple[Surface, Pixels, Pixels]
# A layer returns the very same sequence while nothing moves.
Layer = Callable[[], Sequence[Sprite]]

_MOST_PATCHES = 250


def sprite(surface: Surface, x: int, y: int) -> Sprite:
    width, height = surface.size
    return surface, (x, y, width, height), (0, 0, width, height)


def centred(surface: Surface, x: int, y: int) -> Sprite:
    return sprite(surface, x - surface.width // 2, y - surface.height // 2)


def cropped(whole: Sprite, window: Pixels) -> Sprite:
    surface, place, part = whole
    x, y, width, height = Rect(place).clip(window)
    return (
        surface,
        (x, y, width, height),
        (part[0] + x - place[0], part[1] + y - place[1], width, height),
    )


def stretched(surface: Surface, x: int, y: int, height: int, end: int) -> list[Sprite]:
    """The surface made taller: its ends, of `end` rows each, with its middle repeated between."""
    width, rows = surface.size
    band = rows - 2 * end
    parts = [
        (0, 0, end),
        *((top, end, min(band, height - end - top)) for top in range(end, height - end, band)),
        (height - end, rows - end, end),
    ]
    return [(surface, (x, y + top, width, n), (0, row, width, n)) for top, row, n in parts]


class Compositor:
    """Paints layers of sprites on a surface, touching only what has changed."""

    def __init__(self, surface: Surface, backdrop: Surface, blend: int = 0) -> None:
        self.surface = surface
        self._backdrop = backdrop
        self._blend = blend
        self._layers: list[Sequence[Sprite]] = []
        self._places: list[list[Rect]] = []  # Places are kept for each layer that stays the same.
        self._damage = [surface.get_rect()]

    def repaint_all(self) -> None:
        self._damage = [self.surface.get_rect()]

    def paint(self, sources: Sequence[Layer]) -> list[Rect]:
        """The parts that were drawn."""
        layers = [source() for source in sources]
        damage = self._damage
        self._damage = []
        if len(layers) == len(self._layers):
            for index, (now, before) in enumerate(zip(layers, self._layers, strict=True)):
                if now is not before:
                    self._places[index] = _places(now)
                    damage += [Rect(each[1]) for each in _changed(now, before)]
        else:
            damage = [self.surface.get_rect()]
            self._places = list(map(_places, layers))
        self._layers = layers
        if not damage:
            return []

        sprites = list(chain.from_iterable(layers))
        places = list(chain.from_iterable(self._places))
        surface = self.surface
        blend = self._blend
        patches = _merged(damage)
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(self._backdrop, patch, patch)
            surface.blits([(*sprites[i], blend) for i in patch.collidelistall(places)], False)
        surface.set_clip(None)
        return patches


def _places(layer: Sequence[Sprite]) -> list[Rect]:
    return [Rect(each[1]) for each in layer]


def _changed(now: Sequence[Sprite], before: Sequence[Sprite]) -> set[Sprite]:
    """Those that came or went, and those that stayed but now lie in another order."""
    changed = {*now} ^ {*before}
    stayed = [[each for each in sprites if each not in changed] for sprites in (now, before)]
    if stayed[0] != stayed[1]:
        changed.update(a or b for a, b in zip_longest(*stayed) if a != b)
    return changed


def _merged(damage: list[Rect]) -> list[Rect]:
    """Fewer patches, unless joining two would repaint much that lies in neither."""
    if len(damage) > _MOST_PATCHES:
        return [damage[0].unionall(damage)]
    patches: list[Rect] = []
    for patch in sorted(damage, key=_area, reverse=True):
        for index in patch.collidelistall(patches):
            joined = patch.union(patches[index])
            if _area(joined) <= _area(patch) + _area(patches[index]):
                patches[index] = joined
                break
        else:
            patches.append(patch)
    return patches


def _area(patch: Rect) -> int:
    return patch.width * patch.height
