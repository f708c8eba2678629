"""Calls a function on boards, for slidedb: python3 -c THIS MARK FILE FUNCTION SHAPE BLANK.

A board is a line of stdin. Stdout and stderr are one pipe, which carries whatever the
function prints and then, for each board, a line "MARK KIND LENGTH" and that many bytes.
The first such reply says whether the function could be loaded.

It imports next to nothing, so that it starts quickly and a student's own queue.py or
random.py is the one that their module gets.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def load(path: str, name: str) -> Callable[[object], object]:
    """Imports a file as Python would from its own folder, and finds a function in it."""
    path = os.path.abspath(path)
    stem = os.path.splitext(os.path.basename(path))[0]
    module = type(sys)("submission" if stem in sys.modules else stem)
    module.__file__ = path
    sys.modules[module.__name__] = module
    sys.path.insert(0, os.path.dirname(path))
    sys.argv = [path]
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    exec(code, vars(module))

    found: object = module
    for part in name.split("."):
        found = getattr(found, part, None)
    if not callable(found):
        own = [key for key, value in vars(module).items() if getattr(value, "__module__", "") == module.__name__]
        raise LookupError(f"there is no function {name}; the file defines {', '.join(own) or 'none'}")
    return found


def argument(line: str, shape: str, blank: object) -> object:
    """Makes a board of a line: text with NUL for a newline, or the width and then the cells."""
    if shape == "text":
        return line.replace("\0", "\n")
    width, *tiles = map(int, line.split())
    cells = [tile or blank for tile in tiles]
    if shape == "grid":
        return [cells[start : start + width] for start in range(0, len(cells), width)]
    return tuple(cells)


def plain(value: Any) -> object:
    """Returns a value as strings, numbers, lists and dictionaries."""
    if hasattr(value, "_name_"):  # a member of an Enum
        return str(value._name_)
    if hasattr(value, "tolist"):  # an array, or one of NumPy's numbers
        return plain(value.tolist())
    if isinstance(value, (bytes, bytearray)):
        return value.decode(errors="replace")
    if value is None or isinstance(value, (str, int)):
        return value
    if hasattr(value, "__float__"):
        number = float(value)
        return int(number) if number.is_integer() else number
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if hasattr(value, "__iter__") and not isinstance(value, (set, frozenset)):  # a set has no order
        return [plain(item) for item in value]
    return str(value)


def answer(value: object) -> str:
    """Words what a function returned as a program would print it."""
    value = plain(value)
    if value is None:
        return "unsolvable"
    if isinstance(value, dict):
        import json

        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, list) and any(isinstance(item, str) and "\n" in item for item in value):
        return "\n\n".join(map(str, value))
    return str(value)


def last_line(error: BaseException) -> str:
    """Prints an exception's traceback, less our own part in it, and returns its last line."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.__excepthook__(type(error), error.with_traceback(trace), trace)
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


def main(mark: str, path: str, name: str, shape: str, symbol: str) -> None:
    # The function gets neither our stdin nor a way to close our stdout.
    boards, replies = open(os.dup(0), encoding="utf-8"), open(os.dup(1), "wb")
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

    try:
        function = load(path, name)
    except BaseException as error:
        reply("ran" if isinstance(error, (EOFError, SystemExit)) else "raised", last_line(error))
        return
    reply("returned")
    for line in boards:
        try:
            text = answer(function(argument(line[:-1], shape, blank)))
        except BaseException as error:
            reply("raised", last_line(error))
        else:
            reply("returned", text)


if __name__ == "__main__":
    main(*sys.argv[1:])
