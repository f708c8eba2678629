import dataclasses
import pickle
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import slidedb


def solver(board, **options):
    try:
        return slidedb.solve(board, **options)
    except slidedb.Unsolvable:
        return None


def misplaced(board):
    return sum(tile not in (0, cell) for cell, tile in enumerate(board, 1))


def same_fields(report, summary):
    """Returns the summary's numbers and switches as the report has them, and as they are."""
    names = [field.name for field in dataclasses.fields(report) if isinstance(summary.get(field.name), (int, float))]
    assert len(names) >= 4
    return {name: getattr(report, name) for name in names}, {name: summary[name] for name in names}


def test_a_right_solver_passes():
    report = slidedb.check_solver(solver)
    assert report
    assert (report.total, report.passed, report.smallest_failure) == (200, 200, None)
    assert str(report).startswith("PASS: 200 of 200")
    assert pickle.loads(pickle.dumps(report)) == report


def test_a_solvers_summary_is_the_commands(command, tmp_path):
    (tmp_path / "up.py").write_text("def up(board):\n    return 'R'\n")
    (summary,) = command("validate", "solver", "--python", f"{tmp_path}/up.py:up", "--format", "json")
    report = slidedb.check_solver(lambda board: "R")
    ours, theirs = same_fields(report, summary)
    assert ours == theirs
    assert not report
    assert report.verdicts == summary["verdicts"]
    assert report.smallest_failure.detail == summary["smallest_failure"]["detail"]


def test_advice_names_keywords_and_no_flags():
    report = slidedb.check_solver(lambda board: solver(board, notation="tile"))
    assert [hint.code for hint in report.hints] == ["tile-notation"]
    assert 'notation="tile"' in report.hints[0].text
    assert "--" not in str(report)
    assert slidedb.check_solver(lambda board: solver(board, notation="tile"), notation="tile")
    assert "| usage: --goal spiral" in str(slidedb.check_solver(lambda board: "usage: --goal spiral", count=1))


@pytest.mark.parametrize("crash", [lambda board: board[9], lambda board: sys.exit(3)])
def test_an_exception_is_a_crash(crash):
    report = slidedb.check_solver(crash, count=5)
    assert report.verdicts["crash"] == 5
    assert "test_checks.py" in str(report)
    assert "_checks.py" not in str(report).replace("test_checks.py", "")


def test_ctrl_c_is_no_crash():
    def interrupted(board):
        raise KeyboardInterrupt

    for check in slidedb.check_solver, slidedb.check_heuristic:
        with pytest.raises(KeyboardInterrupt):
            check(interrupted, count=5)


def test_a_solver_may_return_a_node():
    def search(board):
        node = None
        for state in slidedb.solve(board, steps=True).steps:
            node = SimpleNamespace(state=state, parent=node)
        return node

    assert slidedb.check_solver(search, solvable_only=True, count=20)
    assert slidedb.grade("867254301", search("867254301")).length == 31


@pytest.mark.parametrize(
    ("options", "board", "goal"),
    [
        ({}, (1, 2, 0, 3), (1, 2, 3, 0)),
        ({"input_style": "grid", "blank": None}, [[1, 2], [None, 3]], [[1, 2], [3, None]]),
        ({"input_style": "digits", "blank": "_"}, "12_3", "123_"),
        ({"input_style": "commas"}, "1,2,0,3", "1,2,3,0"),
    ],
)
def test_what_the_function_gets(options, board, goal):
    got = []
    slidedb.check_solver(lambda board, goal: got.append((board, goal)), boards=["1 2/0 3"], **options)
    slidedb.check_heuristic(lambda board, optional=0: got.append((board, optional)), boards=[(1, 2, 0, 3)], **options)
    assert got == [(board, goal), (board, 0)]


def test_the_choice_of_boards():
    def check(**options):
        return slidedb.check_solver(lambda board, goal: solver(board, goal=goal), input_style="grid", **options)

    everything = check(size="2x3", goal="spiral", all=True)
    assert (everything.ok, everything.total, everything.exhaustive) == (True, 720, True)
    assert check(size="2x3", all=True, solvable_only=True).total == 360
    assert check(distance=31).total == 2
    assert check(size="4x4", distance=(0, 12), count=9, seed=5).passed == 9
    assert check(boards=np.array([[*range(1, 288), 0, 288]])).passed == 1


def test_a_heuristics_summary_is_the_commands(command, tmp_path):
    (tmp_path / "h.py").write_text("def h(board):\n    return board[0] * 1.5\n")
    flags = "--size", "2x3", "--python", f"{tmp_path}/h.py:h", "--format", "json"
    (summary,) = command("validate", "heuristic", *flags)
    report = slidedb.check_heuristic(lambda board: board[0] * 1.5, size="2x3", plot=tmp_path / "error.svg")
    ours, theirs = same_fields(report, summary)
    assert ours == theirs
    assert [dataclasses.asdict(row) for row in report.by_distance] == summary["by_distance"]
    assert report.smallest_failure == slidedb.Estimate((1, 2, 3, 4, 5, 0), 1.5, 0)
    assert (tmp_path / "error.svg").read_text(encoding="utf-8") in report._repr_html_()
    assert "<svg" in report.plot


def test_a_batch_is_every_board():
    report = slidedb.check_heuristic(lambda boards: slidedb.distances(boards)[:, None] + 0.5, batch=True)
    assert (report.ok, report.overestimates, report.mean_absolute_error) == (False, 181_440, 0.5)
    assert report.by_distance[31] == slidedb.AtDistance(31, 2, 31.5, 2, 31.5, 31.5, 0.5)
    assert slidedb.check_heuristic(slidedb.distances, batch=True, size="2x4", input_style="grid").ok


def test_a_check_inside_a_check_changes_nothing():
    def busy(boards):
        slidedb.check_heuristic(misplaced, size="2x2")
        return slidedb.distances(boards)

    assert slidedb.check_heuristic(busy, True, count=50) == slidedb.check_heuristic(slidedb.distances, True, count=50)


def test_an_unsolvable_board_is_left_out_and_counted():
    report = slidedb.check_heuristic(misplaced, boards=["123456780", "213456780"])
    assert (report.boards, report.coverage.unsolvable) == (1, 1)
    with pytest.raises(slidedb.Unsolvable):
        slidedb.check_heuristic(misplaced, boards=["213456780"])


def test_requirements():
    assert slidedb.check_heuristic(misplaced, size="2x3", require_consistent=True, min_mean=4)
    weak = slidedb.check_heuristic(misplaced, size="2x3", min_mean=13)
    assert (weak.ok, weak.admissible) == (False, True)
    assert [row.distance for row in slidedb.check_heuristic(misplaced, distance=31).by_distance] == [31]


@pytest.mark.parametrize("value", [None, float("nan"), float("inf"), -1, "many"])
def test_what_is_no_estimate_fails(value):
    report = slidedb.check_heuristic(lambda board: value, size="2x2")
    assert (report.ok, report.invalid) == (False, 12)


def test_a_heuristics_exception_is_shown():
    assert "ZeroDivisionError" in str(slidedb.check_heuristic(lambda board: 1 / board[0], size="2x2"))
    with pytest.raises(ZeroDivisionError):
        slidedb.check_heuristic(lambda boards: 1 / 0, batch=True, size="2x2")


@pytest.mark.parametrize("returned", [0, [0, 0], np.zeros((12, 2)), ["many"] * 12], ids=repr)
def test_a_batch_must_give_a_number_a_board(returned):
    with pytest.raises(slidedb.BadInput):
        slidedb.check_heuristic(lambda boards: returned, batch=True, size="2x2")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"count": 0}, "count"),
        ({"count": "many"}, "count"),
        ({"seed": -1}, "seed"),
        ({"distance": "far"}, "distance"),
        ({"boards": []}, "at least one"),
        ({"boards": ["123456780", "1230"]}, "index 1"),
        ({"boards": ["123456780"], "count": 1}, "count"),
        ({"input_style": "morse"}, "morse"),
        ({"input_style": "digits", "size": "4x4", "count": 1}, "digits"),
        ({"notation": "chess"}, "notation"),
        ({"min_mean": -1}, "min_mean"),
        ({"all": True, "size": "4x4"}, "all|every"),
    ],
)
def test_a_bad_option_is_refused_before_the_function_runs(options, cause):
    for check in slidedb.check_solver, slidedb.check_heuristic:
        with pytest.raises(slidedb.BadInput, match=cause):
            check(pytest.fail, **options)
