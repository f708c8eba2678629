"""Runs docs/python.md: it saves each block marked file=NAME, and runs each pycon block as a doctest."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import slidedb

REPOSITORY = Path(__file__).resolve().parents[3]

# What the page's test imports: a student's work, for which slidedb itself stands in.
STUDENT = """
import slidedb

def solve(board):
    return list(slidedb.solve(board).moves) if slidedb.is_solvable(board) else None

def manhattan(board):
    homes = [divmod(tile - 1, 3) for tile in board]
    return sum(abs(row - cell // 3) + abs(column - cell % 3) for cell, (row, column) in enumerate(homes) if board[cell])
"""


def blocks(page, language):
    text = (REPOSITORY / page).read_text(encoding="utf-8")
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", text)


def run_examples(text):
    examples = doctest.DocTestParser().get_doctest(text, {}, "examples", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert failed == 0
    return tried


def test_the_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run_examples("\n".join(blocks("docs/python.md", "pycon"))) > 0


def test_the_readme():
    if not run_examples("\n".join(blocks("README.md", "pycon"))):
        pytest.skip("the README has no Python session")


def test_the_packages_docstring():
    assert run_examples(slidedb.__doc__) > 0


@pytest.mark.parametrize(
    ("student", "outcome"),
    [(STUDENT, "2 passed"), (STUDENT.replace(".moves)", ".moves)[1:]").replace(" if board[cell]", ""), "2 failed")],
    ids=["right", "wrong"],
)
def test_the_pages_test_of_a_student(tmp_path, student, outcome):
    (test,) = blocks("docs/python.md", r"python file=test_search\.py")
    (tmp_path / "test_search.py").write_text(test)
    (tmp_path / "search.py").write_text(student)
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True)
    assert outcome in done.stdout
