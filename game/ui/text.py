"""Type: measuring, wrapping, and shrinking to fit."""

import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from .art import Art
from .metrics import TextSize
from .theme import Colour

LEADING = 1.28
_MOST_SHRINK = 0.6
_LONE_LETTER = re.compile(r"(?<!\S)([aiouwzWZ]) ")  # Polish does not end a line with one.
_OPERATOR = re.compile(" ([=+−→]) ")
_UNDRAWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class FittedText(NamedTuple):
    """Text that has been wrapped and sized, in points, to fit a box."""

    lines: tuple[str, ...]
    size: float
    cut: bool

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def _drawable(word: str) -> str:
    """SDL raises for a NUL and for half of a character, and draws a box for any other control."""
    return _UNDRAWABLE.sub("", word)


def _words(line: str) -> list[str]:
    return line.replace("\u00a0", " ").split(" ")


class Typesetter:
    """Measures, wraps and renders text at one scale."""

    def __init__(self, art: Art, font_file: Callable[[bool], Path]) -> None:
        self._art = art
        self._font_file = font_file
        self._font = lru_cache(maxsize=9)(self._open)  # Each open size takes a megabyte.
        self._word_width = lru_cache(maxsize=4096)(self._measure)
        self.wrap = lru_cache(maxsize=512)(self._wrap)
        self.fit = lru_cache(maxsize=512)(self._fit)

    def render(self, line: str, size: float, bold: bool, colour: Colour) -> Surface:
        """Word by word, since shaping is slow and a new line is mostly old words."""

        def join() -> Surface:
            scale = self._art.scale
            space = self._word_width(" ", size, bold)
            words = []
            x = 0.0
            for word in _words(line):
                if word:
                    words.append((self._word(word, size, bold, colour), (round(x * scale), 0)))
                x += self._word_width(word, size, bold) + space
            height = max((surface.height for surface, _ in words), default=1)
            joined = Surface((max(1, round((x - space) * scale)), height), pygame.SRCALPHA)
            joined.fblits(words, pygame.BLEND_RGBA_MAX)
            return joined

        if " " in line or "\u00a0" in line:
            return self._art.cached(("line", line, size, bold, colour), join)
        return self._word(line, size, bold, colour)

    def _word(self, word: str, size: float, bold: bool, colour: Colour) -> Surface:
        def make() -> Surface:
            over = self._oversize(size)
            font = self.font(size * over, bold)
            letters = _drawable(word)
            # SDL raises for a word with no width, such as a lone joiner or an emoji's selector.
            if font.size(letters)[0] < over:
                return Surface((1, 1), pygame.SRCALPHA)
            large = font.render(letters, True, colour)
            return large if over == 1 else pygame.transform.smoothscale_by(large, 1 / over)

        return self._art.cached(("word", word, size, bold, colour), make)

    def close_fonts(self) -> None:
        self._font.cache_clear()

    def font(self, size: float, bold: bool) -> pygame.font.Font:
        return self._font(max(1, self._art.px(size)), bold)

    def _open(self, pixels: int, bold: bool) -> pygame.font.Font:
        return pygame.font.Font(self._font_file(bold), pixels)

    def width(self, line: str, size: float, bold: bool) -> float:
        words = _words(line)
        spaces = (len(words) - 1) * self._word_width(" ", size, bold)
        return spaces + sum(self._word_width(word, size, bold) for word in words)

    def _measure(self, word: str, size: float, bold: bool) -> float:
        over = self._oversize(size)
        return self.font(size * over, bold).size(_drawable(word))[0] / over / self._art.scale

    def _oversize(self, size: float) -> int:
        """Letters are placed on whole pixels, which spaces small type unevenly."""
        return 2 if size * self._art.scale < 24 else 1

    def _wrap(self, text: str, size: float, bold: bool, width: float) -> tuple[str, ...]:
        """Break at spaces, but not inside a formula. A word that is too long stays whole."""
        lines = []
        for paragraph in _OPERATOR.sub("\u00a0\\1\u00a0", text).split("\n"):
            if self.width(paragraph, size, bold) <= width:
                lines.append(paragraph)
                continue
            line, *words = _LONE_LETTER.sub("\\1\u00a0", paragraph).split(" ")
            for word in words:
                if self.width(f"{line} {word}", size, bold) <= width:
                    line = f"{line} {word}"
                else:
                    lines.append(line)
                    line = word
            lines.append(line)
        return tuple(lines)

    def _fit(
        self, text: str, size: float, bold: bool, width: float, height: float, growth: float = 1
    ) -> FittedText:
        least = min(size, max(TextSize.SMALLEST, size * _MOST_SHRINK))
        size *= growth
        while True:
            lines = self.wrap(text, size, bold, width)
            # The last line needs no leading below it.
            room = int((height - size * 1.15) / (size * LEADING) + 1)
            if len(lines) <= room and all(self.width(s, size, bold) <= width for s in lines):
                return FittedText(lines, size, cut=False)
            if size <= least:
                return self._squeeze(lines, size, bold, width, max(1, room))
            size = max(least, size - max(1, size // 12))

    def _squeeze(
        self, lines: tuple[str, ...], size: float, bold: bool, width: float, room: int
    ) -> FittedText:
        """The last resort, for paths and addresses: break inside words, then cut."""
        pieces: list[str] = []
        for line in lines:
            while line and len(pieces) <= room:
                end = 1
                while end < len(line) and self.width(line[: end + 1], size, bold) <= width:
                    end += 1
                pieces.append(line[:end])
                line = line[end:]
        if len(pieces) <= room:
            words = (word.strip(".,:!?") for line in lines for word in line.split())
            is_torn = any(w.isalpha() and self.width(w, size, bold) > width for w in words)
            return FittedText(tuple(pieces), size, cut=is_torn)
        return FittedText((*pieces[: room - 1], pieces[room - 1][:-2] + "…"), size, cut=True)
