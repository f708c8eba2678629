"""The functions of many boards at once. They alone need NumPy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._calls import call
from ._errors import BadInput
from ._options import MoveOptions, PuzzleOptions, spell

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Unpack

_MOST_IN_A_BYTE = 256  # cells


def distances(boards: ArrayLike, **options: Unpack[PuzzleOptions]) -> NDArray[np.int64]:
    """Returns the distance of each board, or -1 where it is unsolvable. It uses all cores.

    Args:
        boards: An array of shape (n, cells) or (n, rows, columns), in which 0 is the blank.

    The options are those of distance.

    Raises:
        Unproved: A board is too hard for the effort or the time.
        BadInput: A row is no board, or an option cannot be used.
    """
    return _look_up("distances", boards, spell(options, PuzzleOptions))


def move_distances(boards: ArrayLike, **options: Unpack[MoveOptions]) -> NDArray[np.int64]:
    """Returns an array of shape (n, 4): each board's distance after the moves U, D, L and R.

    It has -1 where the move is illegal or the board unsolvable. Each move slides one tile, in either
    metric. With notation="tile" the columns name where the tile goes. The rest is as for distances.
    """
    return _look_up("move_distances", boards, spell(options, MoveOptions)).reshape(-1, 4)


def _look_up(operation: str, boards: ArrayLike, values: dict[str, object]) -> NDArray[np.int64]:
    import numpy as np

    try:
        array = np.asarray(boards)
        if array.dtype == object:  # as a data frame of nullable integers gives
            array = np.asarray(array.tolist())
    except ValueError:
        raise BadInput("The boards are not all of one shape.") from None
    if array.shape == (0,):
        return np.zeros(0, np.int64)
    if array.ndim not in (2, 3):
        raise BadInput(f"The boards must have the shape (n, cells) or (n, rows, columns), but it is {array.shape}.")
    data = call(operation, {"shape": array.shape[1:], **values}, _packed(array))[1]
    return np.frombuffer(data, "<i4").astype(np.int64)


def tile_format(cells: int) -> str:
    """Returns the letter, for struct and NumPy, of the type in which a board's tiles cross the pipe."""
    return "B" if cells <= _MOST_IN_A_BYTE else "H"


def _packed(array: NDArray[Any]) -> bytes:
    """Returns the tiles in one byte each, or two. It refuses any that this would change, as it would 257 to 1."""
    import numpy as np

    if array.dtype.kind not in "iuf":
        raise BadInput(f"The tiles must be numbers, but the array holds {array.dtype}.")
    cells = int(np.prod(array.shape[1:]))
    with np.errstate(invalid="ignore"):
        packed = array.astype("<" + tile_format(cells), copy=False)
    if packed is not array and not np.array_equal(packed, array):
        where = tuple(np.argwhere(packed != array)[0])
        raise BadInput(f"The board at index {where[0]} has {array[where]}, but its tiles go from 0 to {cells - 1}.")
    return packed.tobytes()
