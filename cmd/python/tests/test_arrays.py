import itertools

import numpy as np
import pytest

import slidedb

EASY = (1, 2, 3, 4, 0, 5, 7, 8, 6)
UNSOLVABLE = (2, 1, 3, 4, 5, 6, 7, 8, 0)


def neighbours(board):
    """The boards after U, D, L and R, or None where the blank would leave the board."""
    ((row, column),) = np.argwhere(board == 0)
    for to in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if 0 <= to[0] < board.shape[0] and 0 <= to[1] < board.shape[1]:
            after = board.copy()
            after[row, column], after[to] = board[to], 0
            yield after
        else:
            yield None


def test_every_board_of_3x3():
    found = slidedb.distances(np.array(list(itertools.permutations(range(9))), np.uint8))
    assert (found == -1).sum() == 181_440
    assert found[found >= 0].sum() == 3_986_672  # the published mean of 21.97
    assert (found == 31).sum() == 2


@pytest.mark.parametrize("dtype", ["u1", "i1", ">i2", "u8", "i8", "f2", "f8"])
def test_any_type_and_layout(dtype):
    boards = np.array([EASY, UNSOLVABLE], dtype)
    for array in boards, boards.reshape(2, 3, 3), np.asfortranarray(boards), np.repeat(boards, 2, axis=0)[::2]:
        found = slidedb.distances(array)
        assert found.tolist() == [2, -1]
        assert found.dtype == np.int64
        assert found.flags.writeable


def test_no_boards():
    assert slidedb.distances([]).shape == slidedb.distances(np.zeros((0, 9))).shape == (0,)
    assert slidedb.move_distances([]).shape == slidedb.move_distances(np.zeros((0, 3, 3))).shape == (0, 4)


def test_the_size_comes_from_the_shape_the_option_or_the_goal():
    board = np.array([[1, 2, 3, 4, 5, 6, 0, 7]])
    assert slidedb.distances(board.reshape(1, 2, 4)).tolist() == [1]
    assert slidedb.distances(board, size="2x4").tolist() == [1]
    assert slidedb.distances(board, goal=[[1, 2, 3, 4], [5, 0, 6, 7]]).tolist() == [1]
    assert slidedb.distances(board.reshape(1, 2, 4), goal=(1, 2, 3, 4, 5, 0, 6, 7)).tolist() == [1]


@pytest.mark.parametrize("side", [4, 16, 17])
def test_tiles_of_one_byte_and_of_two(side):
    board = [*range(1, side * side - 1), 0, side * side - 1]
    assert slidedb.distances([board]).tolist() == [1]
    assert slidedb.move_distances([board]).tolist() == [[2, -1, 2, 0]]


@pytest.mark.parametrize("metric", ["single-tile", "multi-tile"])
@pytest.mark.parametrize("size", [(3, 3), (2, 4), (4, 4)])
def test_move_distances_are_the_neighbours_distances(size, metric):
    boards = np.array(slidedb.sample(12, size=size, distance=(0, 14), seed=1)).reshape(-1, *size)
    expected = [
        [-1 if after is None else slidedb.distance(after, metric=metric) for after in neighbours(board)]
        for board in boards
    ]
    assert slidedb.move_distances(boards, metric=metric).tolist() == expected
    assert slidedb.move_distances(boards, metric=metric, notation="tile")[:, [1, 0, 3, 2]].tolist() == expected
    assert slidedb.move_distances(slidedb.sample(size=size, unsolvable=True), size=size).tolist() == [[-1] * 4]


@pytest.mark.parametrize(
    ("boards", "options", "cause"),
    [
        ([EASY, (257, *EASY[1:])], {}, "index 1 has 257"),
        ([EASY, (-255, *EASY[1:])], {}, "index 1 has -255"),
        (np.array([(-1, *EASY[1:])], np.int8), {}, "index 0 has -1"),
        ([(1.5, *EASY[1:])], {}, "index 0 has 1.5"),
        ([(np.nan, *EASY[1:])], {}, "index 0 has nan"),
        ([EASY] * 9000 + [(1,) * 9] * 9000, {}, "index 9000:"),
        (EASY, {}, r"shape.*\(9,\)"),
        ([EASY, (1, 2, 3, 0)], {}, "one shape"),
        ([list("123405786")], {}, "numbers"),
        ([range(12)], {}, "12 cells.*size"),
        (np.zeros((1, 0)), {}, "0"),
        (np.zeros((1, 1, 9)), {}, "1x9"),
        ([EASY], {"size": "4x4"}, "9 cells.*4x4"),
        (np.arange(6).reshape(1, 2, 3), {"size": "3x2"}, "2x3.*3x2"),
        ([range(16)], {"goal": EASY}, "3x3"),
        ([EASY], {"gaol": "spiral"}, "gaol"),
        ([EASY], {"notation": "number"}, "notation"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_arrays(boards, options, cause):
    for look_up in slidedb.distances, slidedb.move_distances:
        with pytest.raises(slidedb.BadInput, match=cause):
            look_up(boards, **options)


def test_a_bound_is_never_given_as_a_distance():
    boards = [(*range(1, 49), 0), *slidedb.sample(size="7x7", seed=1)]
    for look_up in slidedb.distances, slidedb.move_distances:
        with pytest.raises(slidedb.Unproved, match="index 1"):
            look_up(boards, effort=0)


def test_a_bad_board_is_found_before_any_search():
    with pytest.raises(slidedb.BadInput, match="index 1"):
        slidedb.distances([*slidedb.sample(size="7x7", seed=1), [1] * 49], optimal=True)


def test_an_array_of_python_integers_is_one_of_numbers():
    assert slidedb.distances(np.array([EASY, UNSOLVABLE], dtype=object)).tolist() == [2, -1]


def test_a_data_frame_is_a_list_of_its_rows():
    boards = slidedb.sample(12, size="2x2")

    class Frame:
        columns = range(4)

        def __iter__(self):
            return iter(self.columns)

        def to_numpy(self):
            return np.array(boards[1:])

    assert slidedb.sample(size="2x2", exclude=Frame()) == boards[:1]
