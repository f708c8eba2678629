"""Checks of a solver or a heuristic. The child chooses the boards and judges; the function runs here."""

from __future__ import annotations

import inspect
import math
import os
import struct
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from . import _wording
from ._arrays import tile_format
from ._calls import call
from ._errors import BadInput
from ._options import HeuristicOptions, SolverOptions, spell
from ._reports import HeuristicReport, SolverReport, heuristic_report_of, solver_report_of
from ._results import rows_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

InputStyle = Literal["grid", "digits", "spaces", "commas"]

_SEPARATORS = {"digits": "", "spaces": " ", "commas": ","}
_MOST_DIGIT_CELLS = 10  # past which a tile has two digits

# A function that calls sys.exit has crashed too, but Ctrl-C must end the check.
_CRASHES = (Exception, SystemExit)


def check_solver(
    function: Callable[..., object],
    *,
    input_style: InputStyle | None = None,
    blank: object = 0,
    **options: Unpack[SolverOptions],
) -> SolverReport:
    """Grades a solver on many boards, as slidedb validate solver does.

    The function runs in this process, with no time limit. An exception is a crash on that board.

    Args:
        function: It gets a board as a flat tuple, and the goal too if it needs two arguments. It returns
            the moves, the boards on the way, their count, a node with a parent and a state, or None.
        input_style: "grid" gives it a list of rows; "digits", "spaces" and "commas" give it a string.
        blank: What stands for the blank in the board that it gets.
        count: How many boards to try, spread over the distances, with a few unsolvable. The default is 200.
        distance: Try only boards at these distances, given as for sample.
        solvable_only: Leave the unsolvable boards out.
        all: Try every board, up to 10 cells.
        boards: Try just these boards.
        seed: Draw other boards. The default is 1.

    The other options are those of grade.

    Raises:
        BadInput: An option cannot be used.
    """
    trial = _Trial.choose("solver_boards", spell(options, SolverOptions))
    attempt = trial.caller(function, input_style, blank)
    outcomes = []
    for board in trial.boards():
        start = time.perf_counter()
        try:
            outcome: dict[str, object] = {"answer": _wording.answer(attempt(board))}
        except _CRASHES as error:
            outcome = _crash(error)
        outcomes.append({**outcome, "seconds": time.perf_counter() - start})
    return solver_report_of(trial.judge("check_solver", outcomes=outcomes))


def check_heuristic(
    function: Callable[..., object],
    batch: bool = False,
    *,
    input_style: InputStyle | None = None,
    blank: object = 0,
    plot: str | os.PathLike[str] | None = None,
    **options: Unpack[HeuristicOptions],
) -> HeuristicReport:
    """Audits a heuristic, as slidedb validate heuristic does: is it admissible, consistent, and how far off?

    Args:
        function: It gets a board as in check_solver, and returns a number. An exception counts as no number.
        batch: Call it once, with an int64 array of shape (n, cells), for n numbers. An exception is not caught.
        input_style: As for check_solver. With batch, "grid" makes the shape (n, rows, columns).
        blank: As for check_solver.
        plot: Write an SVG of the error by distance to this file.
        count: Try a sample of so many boards. The default is all of them, up to 10 cells.
        distance: Try only boards at these distances, given as for sample.
        boards: Try just these boards, such as a test set.
        seed: Draw another sample. The default is 1.
        require_consistent: Fail unless no move changes the value by more than 1.
        min_mean: Fail unless the mean value is at least this.

    The other options are those of distance.

    Raises:
        BadInput: An option cannot be used, or a batch did not give a number for each board.
    """
    trial = _Trial.choose("heuristic_boards", spell(options, HeuristicOptions))
    if batch:
        numbers, unread = _batch_estimates(function, trial, input_style, blank), None
    else:
        numbers, unread = _estimates(trial.caller(function, input_style, blank), trial)
    estimates = [number if math.isfinite(number) else None for number in numbers]
    report = heuristic_report_of(trial.judge("check_heuristic", estimates=estimates, unread=unread))
    if plot is not None:
        Path(plot).write_text(report.plot, encoding="utf-8")
    return report


@dataclass(frozen=True)
class _Trial:
    """The boards that a function is tried on, as the child packed them."""

    shape: tuple[int, int]
    goal: tuple[int, ...]
    data: bytes
    values: dict[str, object]

    @staticmethod
    def choose(operation: str, values: dict[str, object]) -> _Trial:
        values = {**values, "check": os.urandom(16).hex()}  # by which the child knows the second call
        header, data = call(operation, values)
        return _Trial(tuple(header["shape"]), tuple(header["goal"]), data, values)

    def judge(self, operation: str, **results: object) -> Any:
        return call(operation, {**self.values, **results, "shape": self.shape}, self.data)[0]

    def boards(self) -> list[tuple[int, ...]]:
        cells = len(self.goal)
        return list(struct.iter_unpack(f"<{cells}{tile_format(cells)}", self.data))

    def caller(self, function: Callable[..., object], style: str | None, blank: object) -> Callable[[Any], object]:
        """Returns what calls a function with a flat board, in the form that it expects."""
        if style not in (None, "grid", *_SEPARATORS):
            raise BadInput(f"There is no input_style {style!r}: choose from grid, {', '.join(_SEPARATORS)}.")
        if style == "digits" and len(self.goal) > _MOST_DIGIT_CELLS:
            raise BadInput(f"A board of more than {_MOST_DIGIT_CELLS} cells cannot be written as digits.")

        def argument(board: tuple[int, ...]) -> object:
            cells = tuple([tile or blank for tile in board])
            if style == "grid":
                return rows_of(cells, self.shape[1])
            return _SEPARATORS[style].join(map(str, cells)) if style else cells

        if _needs_goal(function):
            return lambda board: function(argument(board), argument(self.goal))
        return lambda board: function(argument(board))


def _needs_goal(function: Callable[..., object]) -> bool:
    if not callable(function):
        raise BadInput(f"A function is needed, but this is a {type(function).__name__}.")
    try:
        inspect.signature(function).bind("board")
    except TypeError:
        return True
    except ValueError:  # compiled code may not say what it takes
        return False
    return False


def _crash(error: BaseException) -> dict[str, object]:
    """Describes an exception, less this package's part of the traceback."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    name = type(error).__name__
    return {
        "error": f"{name}: {error}" if str(error) else name,
        "traceback": "".join(traceback.format_exception(type(error), error, trace)),
    }


def _estimates(attempt: Callable[[Any], Any], trial: _Trial) -> tuple[list[float], dict[str, object] | None]:
    """Returns a number or NaN for each board, and the crash of the first that has none."""
    numbers: list[float] = []
    unread = None
    for index, board in enumerate(trial.boards()):
        try:
            numbers.append(float(attempt(board)))
        except _CRASHES as error:
            numbers.append(math.nan)
            unread = unread or {"index": index, **_crash(error)}
    return numbers, unread


def _batch_estimates(function: Callable[..., Any], trial: _Trial, style: str | None, blank: object) -> list[float]:
    import numpy as np

    if style not in (None, "grid") or not isinstance(blank, int):
        raise BadInput("A batch is an array of numbers, so input_style can only be grid, and blank only a number.")
    shape = trial.shape if style == "grid" else (len(trial.goal),)
    # A small unsigned type would wrap round in the function's own arithmetic.
    boards = np.frombuffer(trial.data, "<" + tile_format(len(trial.goal))).astype(np.int64).reshape(-1, *shape)
    goal = np.array(trial.goal, np.int64).reshape(shape)
    boards[boards == 0] = goal[goal == 0] = blank
    count = len(boards)

    result = function(boards, goal) if _needs_goal(function) else function(boards)
    try:
        # A tensor on another device, or one with a gradient, gives a list but no array.
        numbers = np.asarray(result.tolist() if hasattr(result, "tolist") else result, np.float64)
    except (TypeError, ValueError) as error:
        raise BadInput(f"The function must return numbers: {error}.") from None
    if numbers.shape not in ((count,), (count, 1)):
        raise BadInput(f"The function got {count} boards, but what it returned has the shape {numbers.shape}.")
    return list(numbers.ravel().tolist())
