"""The functions of one board, and sample."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _wording
from ._calls import call, call_on
from ._options import Board, GradeOptions, MoveOptions, PuzzleOptions, SampleOptions, SolveOptions, spell
from ._results import Grade, Solution, grade_of, solution_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(board: Board | None = None, goal: Board | None = None, **options: Unpack[SolveOptions]) -> Solution:
    """Returns a solution: an optimal one up to 16 cells, and past that a short one with a lower bound.

    Args:
        board: A string, a flat sequence, a sequence of rows or an array. 0 is the blank.
        goal: "standard" (the default), "blank-first", "spiral", or a board.
        size: Such as "3x4" or (3, 4). A flat board needs it unless it is square.
        metric: "single-tile" (the default), or "multi-tile", in which a row of tiles slides as one move.
        effort: From 0 to 9, how hard to look for a short solution of a large board.
        optimal: Search until the optimum is proved, however long that takes.
        give_up: End the search after this time ("30s", seconds or a timedelta), with the best found so far.
        db: A table file to answer from. Its goal, size and metric become the defaults.
        notation: Moves name where the "blank" goes (the default), where the "tile" goes, its "number" or its "cell".
        known: Moves that solve the board. The solution will be no longer.
        scramble: In place of a board, the moves that lead to it from the goal.
        solved_by: In place of a board, the moves that solve it.
        steps: Fill in the solution's steps.

    Raises:
        Unsolvable: The board cannot reach the goal.
        BadInput: The board or an option cannot be used.
    """
    values = spell(options, SolveOptions)
    if goal is not None:
        values["goal"] = goal
    return solution_of(call_on(board, "solution", values))


def distance(board: Board, **options: Unpack[PuzzleOptions]) -> int:
    """Returns the fewest moves that take a board to the goal.

    The options are goal, size, metric, effort, optimal, give_up and db, as for solve.

    Raises:
        Unsolvable: The board cannot reach the goal.
        Unproved: The board is too hard for the effort or the time. solve still gives both bounds.
        BadInput: The board or an option cannot be used.
    """
    moves: int = call_on(board, "distance", spell(options, PuzzleOptions))
    return moves


def is_solvable(board: Board, **options: Unpack[PuzzleOptions]) -> bool:
    """Returns whether a board can reach the goal. It needs no search, at any size.

    The options are those of distance.

    Raises:
        BadInput: The board or an option cannot be used.
    """
    return bool(call_on(board, "is_solvable", spell(options, PuzzleOptions)))


def best_moves(board: Board, **options: Unpack[MoveOptions]) -> list[str]:
    """Returns every move that begins an optimal solution, in the order UDLR. At the goal there is none.

    The options are those of distance, and notation. It raises what distance does.
    """
    return list(call_on(board, "best_moves", spell(options, MoveOptions)))


def sample(count: int = 1, **options: Unpack[SampleOptions]) -> list[tuple[int, ...]]:
    """Returns distinct random boards as flat tuples: those that the command slidedb sample draws.

    Args:
        count: How many.
        size: Such as "4x4". The default is the goal's, or 3x3.
        distance: One distance, or a range with both ends included: 20, (4, 28) or (20, None).
        even: Spread the boards evenly over the distances, nearest first.
        blank_home: Keep the blank on its goal cell.
        exclude: Boards to leave out, such as a training set.
        unsolvable: Draw only boards that cannot reach the goal.
        seed: The same seed gives the same boards. The default is a new one each time.

    The other options are those of distance.

    Raises:
        BadInput: There are not that many such boards, or an option cannot be used.
    """
    return list(map(tuple, call("boards", {"count": count, **spell(options, SampleOptions)})[0]))


def grade(board: Board, answer: object, **options: Unpack[GradeOptions]) -> Grade:
    """Grades an answer by replaying it, so that every optimal solution is correct.

    Args:
        board: As for solve. It may be unsolvable.
        answer: Any text, such as a program's output; a list of moves, which is read strictly; a list of
            boards; a count; a Solution, in its own notation; a search node; or None, for unsolvable.
        allow_suboptimal: Pass a solution that is longer than it need be.
        require_moves: Fail an answer that is only a count.
        strict: The whole text must be one path, one count or "unsolvable".
        move_words: What stands for up, down, left and right, such as "N,S,W,E" or (0, 1, 2, 3).
        illegal_moves: "fail" (the default), or "skip": a move off the board does nothing, and still counts.
        answer_regex: Take the answer from the first group of the last match. The syntax is RE2's.
        all_matches: Join every match of answer_regex.

    The other options are those of best_moves.

    Raises:
        BadInput: The board or an option cannot be used. A wrong answer is a verdict, and no error.
    """
    values = spell(options, GradeOptions)
    if isinstance(answer, Solution):
        values["notation"] = answer.notation
    plain = answer if _wording.is_node(answer) else _wording.plain(answer)
    given = plain if _is_move_list(plain) else _wording.answer(plain)
    return grade_of(call_on(board, "grade", {"answer": given, **values}))


def _is_move_list(answer: object) -> bool:
    """Tells a list of moves, which the child reads strictly, from one of boards. A cell is a pair of numbers."""
    return isinstance(answer, list) and all(
        not isinstance(item, list) or [type(number) for number in item] == [int, int] for item in answer
    )
