"""Writes each skyline as an SVG template, which the game fills with its size and colours."""

from pathlib import Path
from random import Random

from .shapes import path
from .skylines import SKYLINES, Part, Skyline

FOLDER = Path(__file__).parents[2] / "assets" / "places"


def group(part: Part, x: str, stretch: str, fill: str = "$near") -> str:
    lit = f'<path d="{path(part.lit)}" fill="#f0bd5c" fill-opacity="0.42"/>' if part.lit else ""
    transform = f"translate({x} $height) scale({stretch} $scale)"
    return f'<g transform="{transform}"><path d="{path(part.dark)}" fill="{fill}"/>{lit}</g>\n'


def as_svg(skyline: Skyline) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="$width" height="$height">\n'
        + group(Part(skyline.far), "$middle", "$stretch", "$far")
        + group(skyline.near, "$middle", "$stretch")
        + group(skyline.left, "$left", "$scale")
        + group(skyline.right, "$right", "$scale")
        + "</svg>\n"
    )


def main() -> None:
    for draw in SKYLINES:
        text = as_svg(draw(Random(draw.__name__)))
        (FOLDER / f"{draw.__name__}.svg").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
