"""Talks to slidedb.

A line of stdin is "B" and a board, or "G", the width and the goal of those that follow. Stdout
and stderr are one pipe, which carries whatever the function prints and our replies: a line
"MARK KIND LENGTH" and that many bytes. The first reply says whether the function could be loaded,
and then each board has one. A reply of advice may come before it.
"""

from __future__ import annotations

import os
import sys

from .advice import advise_on_arguments, advise_on_error, advise_on_missing, advise_on_result
from .solver import Solver, load, own_frames
from .wording import answer


def argument(line: str, shape: str, width: int, blank: object) -> object:
    """Makes a board of a line: text with NUL for a newline, or the tiles."""
    if shape == "text":
        return line.replace("\0", "\n")
    cells = [int(tile) or blank for tile in line.split()]
    if shape == "grid":
        return [cells[start : start + width] for start in range(0, len(cells), width)]
    return tuple(cells)


def last_line(error: BaseException) -> str:
    """Prints an exception's traceback, and returns its last line."""
    trace = own_frames(error)
    sys.__excepthook__(type(error), error.with_traceback(trace), trace)
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


def main(mark: str, path: str, expression: str, shape: str, symbol: str) -> None:
    # The function gets neither our stdin nor a way to close our stdout.
    requests, replies = open(os.dup(0), encoding="utf-8"), open(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.path[:] = [folder for folder in sys.path if folder]
    blank = None if symbol == "None" else int(symbol) if symbol.lstrip("-").isdecimal() else symbol

    def reply(kind: str, text: str = "") -> None:
        for stream in sys.stdout, sys.stderr:
            try:
                stream.flush()
            except Exception:  # the function has closed or replaced it
                pass
        content = text.encode(errors="replace")
        replies.write(f"\n{mark} {kind} {len(content)}\n".encode() + content)
        replies.flush()

    def advise(advice: str) -> None:
        if advice:
            reply("advice", advice)

    solver = None
    try:
        solver = Solver(load(path), expression)
        solver.check()
    except BaseException as error:
        if solver:
            advise(advise_on_missing(solver))
        reply("ran" if isinstance(error, (EOFError, SystemExit)) else "raised", last_line(error))
        return
    reply("returned")

    goal, width, misfit = "", 0, ""

    def new_goal() -> object:
        return argument(goal, shape, width, blank)

    for line in requests:
        if line[0] == "G":
            columns, goal = line[1:-1].split(" ", 1)
            width = int(columns)
            misfit = advise_on_arguments(solver, width, suspected=False)
            continue
        board = line[1:-1]
        try:
            value = solver.solve(argument(board, shape, width, blank), new_goal)
            text = answer(value)
        except BaseException as error:
            advise(advise_on_error(solver, error, width))
            reply("raised", last_line(error))
            continue
        if value is None and not misfit:
            reason = "if the function prints its answer: it returned None, which means unsolvable"
            reply("advice-if-printed", f"printed({solver.call})\n{reason}")
        advise(misfit or advise_on_result(solver, value))
        reply("returned", text)
