"""Points as Python programs give and get them."""

from __future__ import annotations

import functools
import operator
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from . import _native

PointLike: TypeAlias = str | Sequence[int]
"""A name such as "h8", with row 1 at the bottom, or (x, y) from 0 at the top left."""


class Point(str):
    """A point's name, such as "h8", which also knows its column `x` and row `y`.

    Both count from 0 at the top left, so an array has the point at `[point.y, point.x]`.
    """

    x: int
    y: int


class Points:
    """The points of one size of board."""

    def __init__(self, width: int, height: int) -> None:
        self._width = width
        self._points = [Point(name) for name in _native.point_names(width, height)]
        for index, point in enumerate(self._points):
            point.y, point.x = divmod(index, width)

    def at(self, pair: Sequence[int]) -> Point:
        return self._points[pair[1] * self._width + pair[0]]

    def at_or_pass(self, pair: Sequence[int] | None) -> Point | None:
        return None if pair is None else self.at(pair)

    def line(self, pairs: Iterable[Sequence[int]]) -> tuple[Point, ...]:
        return tuple(map(self.at, pairs))


points_of = functools.cache(Points)


def spell(point: PointLike) -> str:
    """A point as the library reads it."""
    if isinstance(point, str):
        return point
    try:
        x, y = map(operator.index, point)
    except (TypeError, ValueError):
        raise TypeError(f"{point!r:.40} is not a point: write 'h8', or (7, 7)") from None
    return f"{x},{y}"


def spell_all(points: str | Iterable[PointLike]) -> str:
    return points if isinstance(points, str) else " ".join(map(spell, points))
