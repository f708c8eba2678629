"""Prints the figures of docs/performance.md. Run it with make bench-python."""

import subprocess
import tempfile
import timeit
from pathlib import Path

import numpy as np

import slidedb
from slidedb._child import BINARY

BOARD = (1, 2, 3, 4, 0, 5, 7, 8, 6)
ARRAY_BOARDS = 2_000_000


def seconds(task, calls=1):
    """The best of five runs, for one call."""
    return min(timeit.repeat(task, number=calls, repeat=5)) / calls


def bare_exchange():
    with subprocess.Popen("cat", stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as cat:
        return seconds(lambda: (cat.stdin.write(b"123405786"), cat.stdout.read(9)), 2000)


def command_on_a_file(boards):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "boards.txt")
        path.write_bytes(np.column_stack([boards + ord("0"), np.full(len(boards), ord("\n"), np.uint8)]).tobytes())
        return seconds(
            lambda: subprocess.check_call(
                [BINARY, "solve", "--format", "length", "-i", path], stdout=subprocess.DEVNULL
            )
        )


def main():
    print(f"the first call       {timeit.timeit(lambda: slidedb.distance(BOARD), number=1) * 1e3:7.1f} ms")
    print(f"an exchange with cat {bare_exchange() * 1e6:7.1f} µs")
    print(f"distance             {seconds(lambda: slidedb.distance(BOARD), 2000) * 1e6:7.1f} µs")
    print(f"solve                {seconds(lambda: slidedb.solve(BOARD), 2000) * 1e6:7.1f} µs")
    print(f"grade                {seconds(lambda: slidedb.grade(BOARD, ['R', 'D']), 2000) * 1e6:7.1f} µs")

    solvable = np.array(slidedb.sample(181_440, seed=1), np.uint8)
    boards = solvable[np.random.default_rng(1).integers(len(solvable), size=ARRAY_BOARDS)]
    print(f"On {ARRAY_BOARDS:,} boards:")
    print(f"the command          {command_on_a_file(boards) * 1e3:7.1f} ms")
    print(f"distances            {seconds(lambda: slidedb.distances(boards)) * 1e3:7.1f} ms")
    print(f"move_distances       {seconds(lambda: slidedb.move_distances(boards)) * 1e3:7.1f} ms")


if __name__ == "__main__":
    main()
