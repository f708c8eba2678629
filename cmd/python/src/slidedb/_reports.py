"""What check_solver and check_heuristic return."""

from __future__ import annotations

import html
from dataclasses import dataclass
from typing import Any

from ._advice import with_keywords
from ._results import Grade, from_record, grade_of, tiles


@dataclass(frozen=True)
class Hint:
    """A likely cause of the failures, such as "tile-notation", and what to try."""

    code: str
    text: str


@dataclass(frozen=True, repr=False)
class _Report:
    ok: bool
    hints: list[Hint]
    exhaustive: bool
    text: str

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.text.splitlines()[0]}>"

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(self.text)}</pre>"


@dataclass(frozen=True, repr=False)
class SolverReport(_Report):
    """The summary of a solver's grades. It prints as the command's report, and is true if ok.

    Attributes:
        ok: Whether every answer passed.
        total: How many boards were tried.
        passed: How many of the answers passed.
        score: That share, out of 100.
        verdicts: How many answers got each verdict.
        smallest_failure: The grade of the failed board that is nearest the goal, or None.
        hints: The likely causes of the failures.
        exhaustive: Whether every board was tried.
        text: The report.
    """

    total: int
    passed: int
    score: float
    verdicts: dict[str, int]
    smallest_failure: Grade | None


@dataclass(frozen=True)
class Estimate:
    """A heuristic's value for a board. The value is None if it is no number, and the distance if it is not proved."""

    board: tuple[int, ...]
    value: float | None
    distance: int | None


@dataclass(frozen=True)
class AtDistance:
    """How a heuristic did on the boards at one true distance."""

    distance: int
    boards: int
    mean_value: float
    overestimates: int
    min_value: float
    max_value: float
    mean_absolute_error: float


@dataclass(frozen=True)
class Coverage:
    """Which boards an audit tried.

    Attributes:
        nearest: The least of their distances.
        furthest: The greatest.
        random: How many were drawn uniformly at random.
        bounded: How many have a distance that is not proved.
        unsolvable: How many of those that were given were left out, as they have no distance.
    """

    nearest: int
    furthest: int
    random: int
    bounded: int
    unsolvable: int


@dataclass(frozen=True, repr=False)
class HeuristicReport(_Report):
    """The summary of a heuristic's audit. It prints as the command's report, and is true if ok.

    Attributes:
        ok: Whether it is admissible, and all else that was required. passed is the same.
        boards: How many boards were tried.
        admissible: Whether it is proved never to overestimate on them.
        overestimates: On how many it does.
        invalid: For how many it gave no number, or one that is negative or infinite.
        unproved: For how many its value lies between the bounds of a distance that is not proved.
        consistent: Whether no move changes the value by more than 1. None if no two boards are neighbours.
        pairs: How many pairs of neighbours there were.
        inconsistency: Two neighbours whose values are too far apart, or None.
        zero_at_goal: Whether the goal's value is 0. None if the goal was not tried.
        mean: The mean value. mean_misplaced, mean_manhattan and mean_distance are there to compare it with.
            All are None if no value is valid.
        mean_absolute_error: The mean error, over the boards whose distance is proved.
        by_distance: A row for each distance, over the same boards.
        coverage: Which boards were tried.
        smallest_failure: The failed board that is nearest the goal, or None.
        hints: The likely causes of the failures.
        exhaustive: Whether every solvable board was tried.
        text: The report.
        plot: An SVG of the error by distance.
    """

    passed: bool
    boards: int
    admissible: bool
    overestimates: int
    invalid: int
    unproved: int
    consistent: bool | None
    pairs: int
    inconsistency: list[Estimate] | None
    zero_at_goal: bool | None
    mean: float | None
    mean_misplaced: float | None
    mean_manhattan: float | None
    mean_distance: float | None
    mean_absolute_error: float | None
    by_distance: list[AtDistance]
    coverage: Coverage
    smallest_failure: Estimate | None
    plot: str

    def _repr_html_(self) -> str:
        return super()._repr_html_() + self.plot


def solver_report_of(reply: dict[str, Any]) -> SolverReport:
    """Returns the SolverReport of the child's reply."""
    summary = reply["summary"]
    failure = summary["smallest_failure"]
    return from_record(
        SolverReport,
        summary,
        ok=summary["passed"] == summary["total"],
        smallest_failure=failure and grade_of(failure),
        **_wording(reply),
    )


def heuristic_report_of(reply: dict[str, Any]) -> HeuristicReport:
    """Returns the HeuristicReport of the child's reply."""
    summary = reply["summary"]
    failure, pair = summary["smallest_failure"], summary["inconsistency"]
    return from_record(
        HeuristicReport,
        summary,
        ok=summary["passed"],
        smallest_failure=failure and _estimate_of(failure),
        inconsistency=pair and [_estimate_of(estimate) for estimate in pair],
        by_distance=[from_record(AtDistance, row) for row in summary["by_distance"]],
        coverage=from_record(Coverage, summary["coverage"]),
        plot=reply.get("plot", ""),
        **_wording(reply),
    )


def _estimate_of(record: dict[str, Any]) -> Estimate:
    return from_record(Estimate, record, board=tiles(record["board"]))


def _wording(reply: dict[str, Any]) -> dict[str, object]:
    hints = [Hint(hint["code"], with_keywords(hint["text"])) for hint in reply["summary"]["hints"] or []]
    return {"hints": hints, "text": with_keywords(reply["text"]).rstrip("\n")}
