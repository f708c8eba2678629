"""The life of the child process. Each case is a script, since it forks, takes signals or exits."""

import os
import signal
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest

import slidedb

PATIENCE = 120  # seconds, on a busy machine

PRELUDE = """
import multiprocessing, os, signal, sys, threading, time
import slidedb

def child():
    return slidedb._calls._child._process.pid

def search_for_ever():
    slidedb.solve(slidedb.sample(size="7x7", seed=1)[0], optimal=True)

def in_a_moment(action):
    threading.Timer(0.5, action).start()

if __name__ == "__main__":
    assert slidedb.distance("867254301") == 31
"""

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and signals")


@pytest.fixture
def run(tmp_path):
    """Runs a script in a process group of its own, and checks that nothing of the group outlives it."""

    def run(script, status=0):
        path = tmp_path / "script.py"
        path.write_text(PRELUDE + textwrap.indent(textwrap.dedent(script), "    "))
        command = [sys.executable, "-W", "error", "-W", "ignore::DeprecationWarning", path]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
            try:
                # Every child inherits stderr, so this returns only when the last has gone.
                errors = process.communicate(timeout=PATIENCE)[1]
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
                raise
        assert (process.returncode, errors) == (status, "")

    return run


def test_threads_get_their_own_answers():
    boards = slidedb.sample(400, distance=(0, 31), even=True, seed=1)
    expected = slidedb.distances(boards).tolist()

    def ask(index):
        if index % 20 == 0:  # more than a pipe holds, both ways
            return set(slidedb.distances([boards[index]] * 20_000).tolist())
        return {slidedb.distance(boards[index])}

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(ask, range(len(boards)))) == [{distance} for distance in expected]


def test_a_long_search_holds_up_neither_other_threads_nor_the_exit(run):
    run("""
        threading.Thread(target=search_for_ever, daemon=True).start()
        time.sleep(0.5)
        assert [slidedb.distance("123456708") for _ in range(20)] == [1] * 20
    """)


def test_ctrl_c_ends_a_search_and_spares_other_threads(run):
    run("""
        found, board = [], slidedb.sample(size="7x7", seed=2)[0]
        other = threading.Thread(target=lambda: found.append(slidedb.solve(board, optimal=True, give_up=2)))
        other.start()
        for _ in range(3):
            first = child()
            in_a_moment(lambda: os.killpg(0, signal.SIGINT))
            try:
                search_for_ever()
            except KeyboardInterrupt:
                pass
            assert slidedb.distance("123456708") == 1
            try:
                os.kill(first, 0)
                sys.exit("the search goes on")
            except ProcessLookupError:
                pass
        other.join()
        assert found
    """)


def test_an_interrupt_that_ends_no_read_is_noticed(run):
    """That is how Ctrl-C comes on Windows."""
    run("""
        import _thread
        in_a_moment(_thread.interrupt_main)
        try:
            search_for_ever()
        except KeyboardInterrupt:
            assert slidedb.distance("123456708") == 1
    """)


def test_ctrl_c_between_calls_leaves_the_child_alone(run):
    run("""
        first = child()
        signal.signal(signal.SIGINT, lambda *_: None)
        os.killpg(0, signal.SIGINT)
        time.sleep(0.2)
        assert slidedb.distance("123456708") == 1 and child() == first
    """)


def test_an_exception_at_any_moment_never_mixes_up_the_answers(run):
    run("""
        def interrupt(*_):
            raise TimeoutError
        signal.signal(signal.SIGALRM, interrupt)
        for microseconds in range(1, 300, 3):
            try:
                signal.setitimer(signal.ITIMER_REAL, microseconds / 1e6)
                while True:
                    assert slidedb.distance("867254301") == 31
            except TimeoutError:
                assert slidedb.distance("123456708") == 1
    """)


@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_a_child_that_died_is_started_again(run, name):
    run(f"""
        os.kill(child(), signal.{name})
        os.waitpid(child(), 0)
        assert slidedb.distance("123456708") == 1
        board = slidedb.sample(size="7x7", seed=1)[0]
        in_a_moment(lambda: os.kill(child(), signal.{name}))
        assert slidedb.solve(board, optimal=True, give_up=1).length > 0
    """)


def test_a_call_that_kills_every_child_is_an_error(run):
    run("""
        def kill_twice():
            os.kill(child(), signal.SIGKILL)
            time.sleep(1)
            os.kill(child(), signal.SIGKILL)
        in_a_moment(kill_twice)
        try:
            search_for_ever()
        except RuntimeError as error:
            assert "died twice" in str(error)
        assert slidedb.distance("123456708") == 1
    """)


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_a_pool(run, method):
    run(f"""
        first = child()
        threading.Thread(target=search_for_ever, daemon=True).start()
        time.sleep(0.2)
        with multiprocessing.get_context("{method}").Pool(2) as pool:
            assert pool.map(slidedb.distance, ["867254301", "123456708"] * 20) == [31, 1] * 20
            try:
                pool.apply(slidedb.solve, ["213456780"])
                sys.exit("no error")
            except slidedb.Unsolvable:
                pass
        assert slidedb.distance("123456708") == 1 and child() == first
    """)


def test_a_fork_that_exits_leaves_its_parents_child_alone(run):
    run("""
        first = child()
        if os.fork() == 0:
            sys.exit(slidedb.distance("123456780"))
        assert os.wait()[1] == 0
        assert slidedb.distance("123456708") == 1 and child() == first
    """)


def test_a_fork_does_not_keep_its_parents_child_alive(run):
    run("""
        gone, held = os.pipe()
        os.kill(child(), signal.SIGKILL)
        stderr = os.dup(2)
        os.dup2(held, 2)  # the next child alone holds this pipe open
        slidedb.distance("123456708")
        os.dup2(stderr, 2)
        os.close(held)
        if os.fork() == 0:
            os.read(gone, 1)
        os._exit(0)
    """)


def test_no_child_outlives_a_killed_parent(run):
    run(
        """
        in_a_moment(lambda: os.kill(os.getpid(), signal.SIGKILL))
        search_for_ever()
        """,
        status=-signal.SIGKILL,
    )


def test_numpy_is_imported_only_for_arrays(run):
    run("""
        assert slidedb.check_heuristic(lambda board: 0, size="2x2").ok and slidedb.grade("123456708", ["R"])
        assert "numpy" not in sys.modules
    """)


def test_building_a_large_table_is_logged(caplog):
    assert slidedb.distances(slidedb.sample(5, size="2x6", distance=70, seed=1), size="2x6").tolist() == [70] * 5
    assert [record.name for record in caplog.records] == ["slidedb"]
    assert "2x6" in caplog.text
