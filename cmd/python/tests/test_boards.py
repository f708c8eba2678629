import pickle
from datetime import timedelta
from enum import Enum
from xml.etree import ElementTree

import numpy as np
import pytest

import slidedb

EASY = (1, 2, 3, 4, 0, 5, 7, 8, 6)
KORF_1 = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3"


def tiles(text):
    return tuple(map(int, text.replace("/", " ").split()))


@pytest.mark.parametrize(
    "board",
    [
        "123405786",
        "1 2 3/4 _ 5/7 8 6",
        EASY,
        list(EASY),
        bytes(EASY),
        [[1, 2, 3], [4, 0, 5], [7, 8, 6]],
        [["1", "2", "3"], ["4", "_", "5"], ["7", "8", "6"]],
        [[1, 2, 3], [4, None, 5], [7, 8, 6]],
        np.array(EASY, np.uint8),
        np.array(EASY, np.float32).reshape(3, 3),
        list(np.array(EASY)),
        list(np.array(EASY).reshape(3, 3)),
    ],
    ids=repr,
)
def test_a_board_in_any_form(board):
    assert slidedb.solve(board).board == EASY
    assert slidedb.distance(EASY, goal=board) == 0


def test_a_solution_is_a_value():
    found = slidedb.solve(EASY, steps=True)
    assert (found.moves, found.length, found.lower_bound, found.distance, found.optimal) == ("RD", 2, 2, 2, True)
    assert (found.size, found.metric, found.notation) == ((3, 3), "single-tile", "blank")
    assert found.steps == (EASY, (1, 2, 3, 4, 5, 0, 7, 8, 6), found.goal)
    assert {pickle.loads(pickle.dumps(found))} == {found}
    assert (str(found), repr(found)) == ("RD", "Solution(moves='RD', length=2, optimal=True)")


@pytest.mark.parametrize(
    ("board", "options", "moves"),
    [
        ("123456780", {}, ""),
        ("123456078", {"notation": "tile"}, "LL"),
        ("123456078", {"notation": "number"}, "7 8"),
        ("123456078", {"notation": "cell"}, "3,2 3,3"),
        ("123456078", {"metric": "multi-tile"}, "R2"),
        ("123840765", {"goal": "spiral"}, "L"),
        ((1, 2, 3, 4, 0, 5), {"size": "2x3"}, "R"),
        ((1, 2, 3, 0, 5, 4), {"size": (3, 2), "effort": None}, "D"),
    ],
)
def test_options_are_those_of_the_flags(board, options, moves):
    found = slidedb.solve(board, **options)
    assert found.moves == moves
    ElementTree.fromstring("<svg" + found._repr_html_().partition("<svg")[2])


def test_moves_stand_for_a_board():
    assert slidedb.solve(scramble="ULRL").board == EASY
    assert slidedb.solve(scramble=["U", "L"]).board == EASY
    assert slidedb.solve(solved_by="RD").board == EASY


def test_a_large_board_has_bounds_and_no_distance():
    (board,) = slidedb.sample(size="7x7", seed=1)
    found = slidedb.solve(board, effort=0)
    assert (found.distance, found.optimal) == (None, False)
    assert found.lower_bound < found.length == len(found.moves)
    assert f"lower_bound={found.lower_bound}" in repr(found)
    assert "<svg" in found._repr_html_()
    for ask in slidedb.distance, slidedb.best_moves:
        with pytest.raises(slidedb.Unproved):
            ask(board, effort=0)


def test_a_known_solution_is_never_beaten_by_a_longer_one():
    (board,) = slidedb.sample(size="6x6", seed=1)
    known = slidedb.solve(board, effort=2)
    assert known.length < slidedb.solve(board, effort=0).length
    assert slidedb.solve(board, effort=0, known=known.moves).length <= known.length
    assert slidedb.solve(board, effort=0, known=list(known.moves)).length <= known.length
    with pytest.raises(slidedb.BadInput):
        slidedb.solve(board, known=known.moves[:-1])


@pytest.mark.parametrize("time", ["100ms", 0.1, timedelta(milliseconds=100)], ids=repr)
def test_giving_up_ends_an_endless_search(time):
    (board,) = slidedb.sample(size="7x7", seed=1)
    found = slidedb.solve(board, optimal=True, give_up=time)
    assert not found.optimal
    assert slidedb.grade(board, found, effort=0).remaining == 0
    with pytest.raises(slidedb.Unproved):
        slidedb.distances([board], optimal=True, give_up=time)


@pytest.mark.parametrize("size", ["3x6", "5x5"])
def test_optimal_proves_what_effort_does_not(size):
    (board,) = slidedb.sample(size=size, distance=40, seed=1)
    assert slidedb.solve(board, size=size, effort=0).distance is None
    assert slidedb.distance(board, size=size, optimal=True) == 40


@pytest.mark.parametrize("side", [4, 5, 8])
def test_multi_tile_moves_at_any_size(side):
    board = slidedb.solve(scramble="LLLUU", size=(side, side)).board
    assert slidedb.solve(board, metric="multi-tile").moves == "D2R3"


def test_the_questions_of_one_board():
    assert slidedb.distance(KORF_1, goal="blank-first") == 57
    assert slidedb.best_moves("867254301") == ["U", "L", "R"]
    assert slidedb.best_moves("867254301", notation="tile") == ["D", "L", "R"]
    assert slidedb.best_moves("123456780") == []
    assert slidedb.is_solvable("213456780") is False
    assert slidedb.is_solvable("283164705", goal="spiral") is True


def test_a_table_file_sets_the_puzzle(command, tmp_path, monkeypatch):
    slidedb.distance(EASY)  # so that the child starts in another folder
    monkeypatch.chdir(tmp_path)
    command("generate", "--size", "2x3", "--goal", "blank-first", "-o", "table.db")
    assert slidedb.distance((1, 0, 2, 3, 4, 5), db="table.db") == 1
    command("generate", "--size", "2x4", "-o", "table.db")
    assert slidedb.distances([(1, 2, 3, 4, 5, 0, 6, 7)], db=tmp_path / "table.db").tolist() == [2]


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("--distance 20", {"distance": 20}),
        ("--distance 4..28", {"distance": (4, 28)}),
        ("--distance 4..28", {"distance": range(4, 29)}),
        ("--distance 25..", {"distance": (25, None)}),
        ("--distance 4..28 --even", {"distance": "4..28", "even": True}),
        ("--blank-home", {"blank_home": True, "even": False}),
        ("--unsolvable", {"unsolvable": True}),
        ("--size 2x4 --goal spiral", {"size": "2x4", "goal": "spiral"}),
    ],
)
def test_a_sample_is_the_commands(command, flags, options):
    records = command("sample", "--count", 30, "--seed", 7, "--format", "jsonl", *flags.split())
    assert slidedb.sample(30, seed=7, **options) == [tiles(record["board"]) for record in records]


@pytest.mark.parametrize("form", [list, set, iter, np.array])
def test_a_sample_leaves_out_what_is_excluded(form):
    train = slidedb.sample(300, size="2x3", seed=1)
    test = slidedb.sample(60, size="2x3", seed=1, exclude=form(train))
    assert len({*train, *test}) == 360


class Direction(Enum):
    RIGHT = 1
    DOWN = 2


@pytest.mark.parametrize(
    ("answer", "options", "verdict"),
    [
        ("Moves: RD", {}, "correct"),
        ("Moves: RD\nThank you", {"strict": True}, "unreadable"),
        (["R", "D"], {}, "correct"),
        (("right", "down"), {}, "correct"),
        ([Direction.RIGHT, Direction.DOWN], {}, "correct"),
        (["R", "hello", "D"], {}, "unreadable"),
        ([2], {}, "unreadable"),
        ([], {}, "wrong-end"),
        (["L", "U"], {"notation": "tile"}, "correct"),
        (np.array([5, 6]), {"notation": "number"}, "correct"),
        ([(2, 3), (3, 3)], {"notation": "cell"}, "correct"),
        (np.array([3, 1]), {"move_words": (0, 1, 2, 3)}, "correct"),
        ("E S", {"move_words": "N,S,W,E"}, "correct"),
        ([EASY, (1, 2, 3, 4, 5, 0, 7, 8, 6), (1, 2, 3, 4, 5, 6, 7, 8, 0)], {}, "correct"),
        (2, {}, "correct"),
        (2, {"require_moves": True}, "unreadable"),
        (None, {}, "wrong-solvability"),
        ("RRD", {}, "illegal-move"),
        ("RRD", {"illegal_moves": "skip"}, "suboptimal"),
        ("<R> U <D>", {"answer_regex": "<(.)>", "all_matches": True}, "correct"),
    ],
    ids=repr,
)
def test_grades(answer, options, verdict):
    graded = slidedb.grade(EASY, answer, **options)
    assert graded.verdict == verdict
    assert bool(graded) is graded.passed is (verdict == "correct")


def test_a_grade_says_where_the_moves_ended():
    graded = slidedb.grade(EASY, "RRD")
    assert (graded.step, graded.end, graded.remaining) == (2, (1, 2, 3, 4, 5, 0, 7, 8, 6), 1)
    assert repr(graded).startswith("Grade(verdict='illegal-move', passed=False, distance=2, ")
    assert slidedb.grade(EASY, "LRRD", allow_suboptimal=True).passed
    assert slidedb.grade("213456780", None).passed


@pytest.mark.parametrize("notation", ["blank", "tile", "number", "cell"])
def test_a_solution_is_graded_in_its_own_notation(notation):
    assert slidedb.grade(EASY, slidedb.solve(EASY, notation=notation)).verdict == "correct"


def test_a_list_with_other_words_says_that_it_must_be_moves():
    assert slidedb.grade(EASY, ["R", "x"]).detail == "a list must hold only moves, in the blank notation"


def test_a_grades_advice_names_an_option_and_no_flag():
    detail = slidedb.grade(EASY, "I pushed it about a bit").detail
    assert "answer_regex" in detail
    assert "--" not in detail


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: slidedb.solve("213456780"), slidedb.Unsolvable, "inversions"),
        (lambda: slidedb.distance("213456780"), slidedb.Unsolvable, "cannot reach"),
        (lambda: slidedb.best_moves("213456780"), slidedb.Unsolvable, "cannot reach"),
        (lambda: slidedb.solve(), slidedb.BadInput, "missing"),
        (lambda: slidedb.solve([1] * 9), slidedb.BadInput, "1"),
        (lambda: slidedb.solve([1.5, 2, 3, 0]), slidedb.BadInput, "1.5"),
        (lambda: slidedb.solve([float("nan"), 2, 3, 0]), slidedb.BadInput, "float"),
        (lambda: slidedb.solve([[1, 2, 3], [0]]), slidedb.BadInput, "row"),
        (lambda: slidedb.solve(set(EASY)), slidedb.BadInput, "no order"),
        (lambda: slidedb.solve(object()), slidedb.BadInput, "object"),
        (lambda: slidedb.solve(range(12)), slidedb.BadInput, "size"),
        (lambda: slidedb.solve("\ud800"), slidedb.BadInput, "cell|board"),
        (lambda: slidedb.solve(EASY, gaol="spiral"), slidedb.BadInput, "gaol.*goal"),
        (lambda: slidedb.solve(EASY, goal="round"), slidedb.BadInput, "goal"),
        (lambda: slidedb.solve(EASY, size="4x4"), slidedb.BadInput, "4x4"),
        (lambda: slidedb.solve(EASY, effort=10), slidedb.BadInput, "effort"),
        (lambda: slidedb.solve(EASY, give_up=[]), slidedb.BadInput, "give_up"),
        (lambda: slidedb.solve(EASY, db="absent.db"), slidedb.BadInput, "absent.db"),
        (lambda: slidedb.solve(EASY, db=__file__), slidedb.BadInput, "test_boards.py"),
        (lambda: slidedb.sample(3, distance=31), slidedb.BadInput, "2"),
        (lambda: slidedb.sample(distance=range(4, 28, 2)), slidedb.BadInput, "distance"),
        (lambda: slidedb.sample(exclude="123456780"), slidedb.BadInput, "exclude"),
        (lambda: slidedb.grade(EASY, "RD", answer_regex="("), slidedb.BadInput, "answer_regex"),
    ],
)
def test_an_error_is_a_sentence_with_its_cause(call, error, cause):
    with pytest.raises(error, match=cause) as raised:
        call()
    message = str(pickle.loads(pickle.dumps(raised.value)))
    assert isinstance(raised.value, ValueError)
    assert not message[0].islower()
    assert message.endswith(".")
    assert "--" not in message
