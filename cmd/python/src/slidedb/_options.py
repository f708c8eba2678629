"""The options that each function takes, and their spelling for the child."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import timedelta
from typing import Any, Literal, Protocol, TypedDict, Union

from ._errors import BadInput


class Array(Protocol):
    """A NumPy array, or a tensor."""

    def tolist(self) -> Any:
        """Returns the elements as nested lists."""


Board = Union[str, Sequence[int], Sequence[Sequence[int]], Array]
Distance = Union[int, str, range, tuple[Union[int, None], Union[int, None]]]
Notation = Literal["blank", "tile", "number", "cell"]


class SearchOptions(TypedDict, total=False):
    """What every function takes besides the goal."""

    size: str | tuple[int, ...] | None
    metric: Literal["single-tile", "multi-tile"] | None
    effort: int | None
    optimal: bool | None
    give_up: str | float | timedelta | None
    db: str | os.PathLike[str] | None


class PuzzleOptions(SearchOptions, total=False):
    """What every function takes."""

    goal: Board | None


class MoveOptions(PuzzleOptions, total=False):
    """The options of a function that reads or writes moves."""

    notation: Notation | None


class SolveOptions(SearchOptions, total=False):
    """The options of solve, which names the goal itself."""

    notation: Notation | None
    known: str | Sequence[str] | Sequence[int] | None
    scramble: str | Sequence[str] | Sequence[int] | None
    solved_by: str | Sequence[str] | Sequence[int] | None
    steps: bool | None


class SampleOptions(PuzzleOptions, total=False):
    """The options of sample."""

    distance: Distance | None
    seed: int | None
    even: bool | None
    blank_home: bool | None
    unsolvable: bool | None
    exclude: Iterable[Board] | None


class GradeOptions(MoveOptions, total=False):
    """The options of grade."""

    allow_suboptimal: bool | None
    require_moves: bool | None
    strict: bool | None
    move_words: str | Sequence[str] | Sequence[int] | None
    illegal_moves: Literal["fail", "skip"] | None
    answer_regex: str | None
    all_matches: bool | None


class CheckOptions(PuzzleOptions, total=False):
    """Which boards a function is tried on."""

    count: int | None
    distance: Distance | None
    seed: int | None
    boards: Iterable[Board] | None


class SolverOptions(CheckOptions, GradeOptions, total=False):
    """The options of check_solver."""

    all: bool | None
    solvable_only: bool | None


class HeuristicOptions(CheckOptions, total=False):
    """The options of check_heuristic."""

    require_consistent: bool | None
    min_mean: float | None


def spell(options: Mapping[str, object], allowed: Any) -> dict[str, object]:
    """Returns options as their flags would be written. Allowed is one of the classes above."""
    values = {}
    for name, value in options.items():
        if name not in allowed.__optional_keys__:
            choices = ", ".join(sorted({"goal", *allowed.__optional_keys__}))
            raise BadInput(f"There is no option {name}: choose from {choices}.")
        if value is None:
            continue
        try:
            values[name] = _SPELLERS[name](value) if name in _SPELLERS else value
        except TypeError:
            raise BadInput(f"The option {name} cannot be {value!r:.80}.") from None
    return values


def _distance(distance: Any) -> object:
    if isinstance(distance, range):
        if distance.step != 1 or not distance:
            raise TypeError
        distance = distance[0], distance[-1]
    if isinstance(distance, (tuple, list)):
        if len(distance) != 2:
            raise TypeError
        return "..".join("" if end is None else str(end) for end in distance)
    return distance


def _duration(time: Any) -> str:
    if isinstance(time, str):
        return time
    return f"{time.total_seconds() if isinstance(time, timedelta) else float(time):.9f}s"


def _board_list(boards: Any) -> object:
    if isinstance(boards, str):  # which would be taken apart into letters
        raise TypeError
    if hasattr(boards, "columns") and hasattr(boards, "to_numpy"):  # a data frame, whose items are its columns' names
        return boards.to_numpy()
    return boards if hasattr(boards, "tolist") else list(boards)


_SPELLERS: dict[str, Callable[[Any], object]] = {
    "distance": _distance,
    "give_up": _duration,
    "exclude": _board_list,
    "boards": _board_list,
    "db": os.path.abspath,  # the child does not follow this process from folder to folder
}
