"""Optimal solutions, true distances and grades for sliding puzzles.

    >>> import slidedb
    >>> slidedb.solve([[1, 2, 3], [4, 0, 5], [7, 8, 6]]).moves
    'RD'

A board or a goal is a string, a flat sequence, a sequence of rows or a NumPy array, with 0 for the
blank. Moves say where the blank goes. Options have the names and values of the command's flags.

The answers come from the slidedb program, which the first call starts as a child process.
Every function may be called from any thread, and after a fork.
"""

from ._arrays import distances, move_distances
from ._boards import best_moves, distance, grade, is_solvable, sample, solve
from ._checks import check_heuristic, check_solver
from ._errors import BadInput, Unproved, Unsolvable
from ._options import Board
from ._reports import AtDistance, Coverage, Estimate, HeuristicReport, Hint, SolverReport
from ._results import Grade, Solution

__all__ = [
    "AtDistance",
    "BadInput",
    "Board",
    "Coverage",
    "Estimate",
    "Grade",
    "HeuristicReport",
    "Hint",
    "Solution",
    "SolverReport",
    "Unproved",
    "Unsolvable",
    "best_moves",
    "check_heuristic",
    "check_solver",
    "distance",
    "distances",
    "grade",
    "is_solvable",
    "move_distances",
    "sample",
    "solve",
]
