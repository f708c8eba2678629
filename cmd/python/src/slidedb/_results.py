"""What solve and grade return."""

from __future__ import annotations

import html
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, TypeVar

from ._advice import with_keywords
from ._calls import call

_Cell = TypeVar("_Cell")
_Result = TypeVar("_Result")

_MOST_SHOWN = 80  # characters of the moves, in a repr


@dataclass(frozen=True)
class Solution:
    """A solution, and what is proved of it. In a notebook it draws itself.

    Attributes:
        moves: The moves as one string, in the notation.
        length: How many moves that is, in the metric.
        lower_bound: No solution is shorter.
        distance: The length if it is proved to be the least, and otherwise None.
        optimal: Whether it is proved.
        board: The start, as a flat tuple.
        goal: The end.
        size: The rows and the columns.
        metric: How the moves are counted.
        notation: How they are written.
        steps: The start and the board after each move, if solve was given steps=True.
    """

    moves: str
    length: int
    lower_bound: int
    distance: int | None
    optimal: bool
    board: tuple[int, ...]
    goal: tuple[int, ...]
    size: tuple[int, int]
    metric: str
    notation: str
    steps: tuple[tuple[int, ...], ...] | None

    def __str__(self) -> str:
        return self.moves

    def __repr__(self) -> str:
        moves = self.moves if len(self.moves) <= _MOST_SHOWN else self.moves[:_MOST_SHOWN] + "..."
        bound = "" if self.optimal else f", lower_bound={self.lower_bound}"
        return f"Solution(moves={moves!r}, length={self.length}{bound}, optimal={self.optimal})"

    def _repr_html_(self) -> str:
        grid = rows_of(self.board, self.size[1])
        values = {"board": grid, "moves": self.moves, "metric": self.metric, "notation": self.notation}
        picture = call("picture", values)[0]
        return f"<pre>{html.escape(repr(self))}</pre>{picture}"


@dataclass(frozen=True)
class Grade:
    """The grade of one answer. It is true if the answer passed.

    Attributes:
        verdict: Such as "correct", "suboptimal", "illegal-move", "wrong-end" or "unreadable".
        passed: Whether the verdict is a pass, under the options.
        distance: The board's true distance. None if it is unsolvable or not proved.
        length: How many moves the answer has or claims, if it says.
        step: The number of the move that is at fault, from 1, if one is.
        wasted: The number of the first move that led no nearer to the goal, if one did.
        end: The board that the legal moves reached, if the answer has moves.
        remaining: The distance of end, if it is proved.
        detail: The fault in words, or "".
        board: The start, as a flat tuple.
    """

    verdict: str
    passed: bool
    distance: int | None
    length: int | None
    step: int | None
    wasted: int | None
    end: tuple[int, ...] | None
    remaining: int | None
    detail: str
    board: tuple[int, ...]

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        names = "verdict", "passed", "distance", "length", "step", "remaining", "detail"
        shown = (f"{name}={getattr(self, name)!r}" for name in names if getattr(self, name) not in (None, ""))
        return f"Grade({', '.join(shown)})"


def tiles(board: str) -> tuple[int, ...]:
    """Returns the tiles of a board that the child wrote as "1 2/3 0"."""
    return tuple(map(int, board.replace("/", " ").split()))


def rows_of(cells: Sequence[_Cell], columns: int) -> list[list[_Cell]]:
    """Returns the rows of a flat board."""
    return [list(cells[start : start + columns]) for start in range(0, len(cells), columns)]


def from_record(kind: type[_Result], record: dict[str, Any], **converted: object) -> _Result:
    """Returns a dataclass whose fields come from converted, or else from a JSON record."""
    given, values = {**record, **converted}, {}
    for field in fields(kind):  # type: ignore[arg-type]
        value = given.get(field.name)
        is_float = field.type in ("float", "float | None")  # the child writes 5.0 as 5
        values[field.name] = float(value) if is_float and value is not None else value
    return kind(**values)


def solution_of(record: dict[str, Any]) -> Solution:
    """Returns the Solution of the child's record."""
    board, steps = tiles(record["board"]), record.get("steps")
    rows = record["board"].count("/") + 1
    return from_record(
        Solution,
        record,
        board=board,
        goal=tiles(record["goal"]),
        size=(rows, len(board) // rows),
        steps=steps and tuple(map(tiles, steps)),
    )


def grade_of(record: dict[str, Any]) -> Grade:
    """Returns the Grade of the child's record."""
    return from_record(
        Grade,
        record,
        board=tiles(record["board"]),
        end=record["end"] and tiles(record["end"]),
        detail=with_keywords(record["detail"]),
    )
