"""A game and its rules."""

from __future__ import annotations

import base64
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from . import _native
from ._messages import Message, ask
from ._points import Point, PointLike, points_of, spell, spell_all

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

Color: TypeAlias = Literal["black", "white"]


@dataclass(frozen=True)
class Result:
    """How a game ended."""

    winner: Color | None
    """None for a draw."""
    reason: str
    """Such as "five", "full board" or "two passes"."""


class Game:
    """A board, the moves that led to it, and whose turn it is. Every move is checked.

    `rule` is freestyle, standard, renju, caro or caro8, and `size` is 15 or (width, height), from
    5 to 32. `black` and `white` are set-up stones, after which `to_move` begins: by default White
    if Black has more stones. Lists of points may be text, such as "h8 i9". A pass is None.
    """

    def __init__(
        self,
        rule: str = "freestyle",
        size: int | tuple[int, int] = 15,
        *,
        moves: str | Iterable[PointLike | None] = "",
        black: str | Iterable[PointLike] = "",
        white: str | Iterable[PointLike] = "",
        to_move: Color | None = None,
    ) -> None:
        sides = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
        self._game = _native.Game(rule, sides, spell_all(black), spell_all(white), to_move)
        self._points = points_of(*self._game.size())
        if isinstance(moves, str):
            self._game.play_all(moves)
        else:
            for move in moves:
                self.play(move)

    @classmethod
    def load(cls, path: str | PathLike[str], **options: object) -> Game:
        """The main line of a game in a file of any format. It warns of what it leaves out.

        `game` chooses one of several, from 1. `rule`, `size` and `encoding` override the file's.
        """
        return cls.from_bytes(Path(path).read_bytes(), name=Path(path).name, **options)

    @classmethod
    def from_bytes(cls, data: bytes, **options: object) -> Game:
        """Like `load`, from a file's contents. Its `name` helps to tell some formats."""
        found = ask(_clerk(), {**options, "action": "read", "file": memoryview(data)})
        for warning in found.get("warnings", ()):
            warnings.warn(warning, stacklevel=2)
        if found["variations"] > 1:
            warnings.warn(f"only the first of {found['variations']} lines is read", stacklevel=2)
        size = (found["width"], found["height"])
        return cls(found["rule"], size, moves=found["moves"], **found["setup"])

    def to_bytes(self, format: str = "sgf") -> bytes:
        """The game as a file, in the format that has this extension."""
        reply = ask(_clerk(), {"action": "write", "format": format, **self.to_dict()})
        return base64.b64decode(reply["file"])

    def to_dict(self) -> Message:
        """The game as the fields of a request, for `Engine.request`."""
        black, white, to_move = self._game.setup()
        return {
            "rule": self.rule,
            "size": self._game.size(),
            "setup": {"black": black, "white": white, "to_move": to_move},
            "moves": self._game.moves(),
        }

    def play(self, point: PointLike | None) -> None:
        """Plays a stone for the side to move, or passes. It raises IllegalMoveError if it may not."""
        self._game.play(None if point is None or _is_pass(point) else spell(point))

    def undo(self) -> None:
        """Takes back the last move."""
        if not self._game.undo():
            raise IndexError("there is no move to take back")

    def is_legal(self, point: PointLike) -> bool:
        """Whether the side to move may play there."""
        return self._game.is_legal(spell(point))

    def __getitem__(self, point: PointLike) -> Color | None:
        """The stone on a point."""
        return self._game.stone(spell(point))

    @property
    def rule(self) -> str:
        return self._game.rule()

    @property
    def width(self) -> int:
        return self._game.size()[0]

    @property
    def height(self) -> int:
        return self._game.size()[1]

    @property
    def to_move(self) -> Color:
        return self._game.to_move()

    @property
    def moves(self) -> tuple[Point | None, ...]:
        return tuple(map(self._points.at_or_pass, self._game.moves()))

    @property
    def result(self) -> Result | None:
        """None while the game is on."""
        result = self._game.result()
        return None if result is None else Result(*result)

    @property
    def legal_points(self) -> tuple[Point, ...]:
        """Where the side to move may play. A finished game has none."""
        return self._points.line(self._game.legal_points())

    @property
    def forbidden_points(self) -> tuple[Point, ...]:
        """What Renju forbids to Black, whoever is to move."""
        return self._points.line(self._game.forbidden_points())

    @property
    def winning_line(self) -> tuple[Point, ...]:
        return self._points.line(self._game.winning_line())

    def board(self) -> NDArray[numpy.int8]:
        """The stones, indexed by [y, x]: 1 for Black, -1 for White, else 0. It needs NumPy."""
        import numpy

        cells = numpy.frombuffer(bytearray(self._game.cells()), numpy.int8)
        return cells.reshape(self.height, self.width)

    def planes(self) -> NDArray[numpy.float32]:
        """Three planes of 0 and 1: the mover's stones, the opponent's, and the legal points."""
        import numpy

        stones = self.board() * (1 if self.to_move == "black" else -1)
        planes = numpy.zeros((3, self.height, self.width), numpy.float32)
        planes[0] = stones > 0
        planes[1] = stones < 0
        for x, y in self._game.legal_points():
            planes[2, y, x] = 1
        return planes

    def copy(self) -> Game:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _game=self._game.copy())
        return twin

    __copy__ = copy

    def __getstate__(self) -> Message:
        return self.to_dict()

    def __setstate__(self, state: Message) -> None:
        Game.__init__(self, state["rule"], state["size"], moves=state["moves"], **state["setup"])

    def __eq__(self, other: object) -> bool:
        return self.to_dict() == other.to_dict() if isinstance(other, Game) else NotImplemented

    def __repr__(self) -> str:
        black, white, to_move = self._game.setup()
        arguments = {
            "rule": self.rule,
            "size": self.width if self.width == self.height else (self.width, self.height),
            "black": " ".join(self._points.line(black)),
            "white": " ".join(self._points.line(white)),
            "to_move": to_move if black or white or to_move == "white" else "",
            "moves": " ".join(move or "pass" for move in self.moves),
        }
        given = (f"{name}={value!r}" for name, value in arguments.items() if value)
        return f"Game({', '.join(given)})"

    def __str__(self) -> str:
        return self._game.to_text()

    def to_svg(self) -> str:
        """A picture of the board, which Jupyter shows by itself."""
        return self._game.to_svg()

    _repr_svg_ = to_svg


def _is_pass(point: PointLike) -> bool:
    return isinstance(point, str) and point.strip().lower() == "pass"


def _clerk() -> _native.Engine:
    """An engine for requests that need no search. Making one costs next to nothing."""
    return _native.Engine(1, 0, None)
