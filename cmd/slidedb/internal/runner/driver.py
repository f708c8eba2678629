"""Calls a function on boards, for slidedb: python3 -c THIS MARK FILE EXPRESSION SHAPE BLANK.

A line of stdin is "B" and a board, or "G", the width and the goal of those that follow. Stdout
and stderr are one pipe, which carries whatever the function prints and our replies: a line
"MARK KIND LENGTH" and that many bytes. The first reply says whether the function could be loaded,
and then each board has one. Advice may come before it: an expression that would fit the function
better, and a line with the reason.

It imports only what Python has loaded already. So it starts quickly, and a student's own json.py
or queue.py is the one that their module gets, and is nothing to us.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any, TextIO

DIRECTIONS = {"u", "d", "l", "r", "up", "down", "left", "right"}


# Loading the function


def load(path: str) -> ModuleType:
    """Imports a file from its own folder. A link has two: the one that it leads to comes first."""
    beside_link = os.path.dirname(os.path.abspath(path))
    path = os.path.realpath(path)
    name, extension = os.path.splitext(os.path.basename(path))
    module = type(sys)(name)
    module.__file__ = path
    if "." in name or extension != ".py" or name in sys.modules:
        # A process that multiprocessing starts could not import it by that name. It does load the
        # main script from its file, and knows it by this name.
        module.__name__ = "__mp_main__"
        sys.modules["slidedb_driver"] = sys.modules["__main__"]
        sys.modules["__main__"] = module
    sys.modules[module.__name__] = module
    sys.path[:0] = dict.fromkeys([os.path.dirname(path), beside_link])
    sys.argv = [path]
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    exec(code, vars(module))
    return module


def defined_in(module: ModuleType) -> dict[str, object]:
    """Returns the functions and classes that a module did not import."""
    return {name: value for name, value in vars(module).items() if getattr(value, "__module__", "") == module.__name__}


def parameters(function: Any) -> list[str]:
    """Returns the names of the arguments that a function needs, or just a board's if it does not say."""
    given = 0
    while True:
        if hasattr(function, "__func__"):  # a method, with its self
            function, given = function.__func__, given + 1
        elif hasattr(function, "__wrapped__") and not takes_fixed_arguments(function):
            function = function.__wrapped__
        elif isinstance(function, type):
            function, given = function.__init__, given + 1  # type: ignore[misc]
        elif callable(function) and hasattr(function.__call__, "__func__"):  # an object of a class
            function = function.__call__
        else:
            break
    if not hasattr(function, "__code__"):
        return ["board"]
    names = function.__code__.co_varnames[given : function.__code__.co_argcount]
    needed = list(names[: max(len(names) - len(function.__defaults__ or ()), 0)])
    if not needed and (names or not takes_fixed_arguments(function)):
        return ["board"]
    return needed


def takes_fixed_arguments(function: Any) -> bool:
    has_star_args = 0x04  # a flag of code objects
    return hasattr(function, "__code__") and not function.__code__.co_flags & has_star_args


class Recorder:
    """Stands for stdout, and keeps what passes through it."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.parts: list[str] = []

    def write(self, text: str) -> int:
        """Writes text, and keeps it."""
        self.parts.append(text)
        return self.stream.write(text)

    def __getattr__(self, name: str) -> object:
        return getattr(self.stream, name)


class Solver:
    """An expression in a module. If it is a function, as a bare name is, that is called."""

    def __init__(self, module: ModuleType, expression: str) -> None:
        self.module, self.expression = module, expression
        self.call = expression  # the same, with the call of a function spelled out
        self.function: Callable[..., object] | None = None
        self.needs: list[str] = []
        self.records = "printed(" in expression and not hasattr(module, "printed")
        names = "board, goal, printed" if self.records else "board, goal"
        self.evaluate = eval(compile(f"lambda {names}: ({expression}\n)", "--python", "eval"), vars(module))
        self.is_name = all(part.isidentifier() for part in expression.split("."))

    def check(self) -> None:
        """Fails if the expression starts with a name that the module lacks."""
        first = self.expression.split("(")[0].split(".")[0]
        is_ours = first in ("board", "goal", "printed") and not hasattr(self.module, first)
        if is_ours or not first.isidentifier():
            self.is_name = False
            return
        try:
            found = eval(self.expression if self.is_name else first, vars(self.module))
        except (NameError, AttributeError):
            found = None
        if self.is_name and callable(found):
            self.use(found)
        elif self.is_name or found is None:
            missing = self.expression if self.is_name else first
            defined = ", ".join(defined_in(self.module)) or "none"
            raise LookupError(f"there is no function {missing}; the file defines {defined}")

    def use(self, function: Callable[..., object]) -> None:
        """Takes the function that the expression stands for."""
        self.function, self.needs = function, parameters(function)
        self.call = self.expression + ("(board, goal)" if len(self.needs) == 2 else "(board)")
        if self.expression.startswith("lambda"):
            self.call = f"({self.expression}){self.call[len(self.expression) :]}"

    def solve(self, board: object, goal: Callable[[], object]) -> object:
        """Returns the result for a board. It makes the goal only if that may be needed."""
        if not self.is_name:
            value = self.record(board, goal()) if self.records else self.evaluate(board, goal())
            if not callable(value) or is_node(value):
                return value
            self.use(value)
        assert self.function
        return self.function(board, goal()) if len(self.needs) == 2 else self.function(board)

    def record(self, board: object, goal: object) -> object:
        """Evaluates an expression in which printed(X) is all that has been printed, once X is done."""
        recorder = Recorder(sys.stdout)
        sys.stdout = recorder
        try:
            return self.evaluate(board, goal, lambda _: "".join(recorder.parts))
        finally:
            sys.stdout = recorder.stream


def argument(line: str, shape: str, width: int, blank: object) -> object:
    """Makes a board of a line: text with NUL for a newline, or the tiles."""
    if shape == "text":
        return line.replace("\0", "\n")
    cells = [int(tile) or blank for tile in line.split()]
    if shape == "grid":
        return [cells[start : start + width] for start in range(0, len(cells), width)]
    return tuple(cells)


# Wording what it returns


def is_node(value: object) -> bool:
    return hasattr(value, "parent") and hasattr(value, "state")


def states(node: Any) -> list[object]:
    """Returns the states from the root of a search tree to a node."""
    path, seen = [], set()
    while is_node(node):
        if id(node) in seen:
            raise ValueError("the parents of the returned node go round in a circle")
        seen.add(id(node))
        path.append(plain(node.state))
        node = node.parent
    return path[::-1]


def plain(value: Any) -> object:
    """Returns a value as strings, numbers, lists and dictionaries."""
    if value is None or type(value) in (int, str):
        return value
    if hasattr(value, "_name_"):
        return enum_word(value)
    if is_node(value):  # one of a list of them
        return plain(value.state)
    if hasattr(value, "tolist"):  # an array, or one of NumPy's numbers
        return plain(value.tolist())
    if isinstance(value, (bytes, bytearray)):
        return value.decode(errors="replace")
    if isinstance(value, (str, int)):
        return value
    if hasattr(value, "__float__"):
        number = float(value)
        return int(number) if number.is_integer() else number
    if isinstance(value, dict):
        return {str(key): states(item) if is_node(item) else plain(item) for key, item in value.items()}
    if hasattr(value, "__iter__") and not isinstance(value, (set, frozenset)):  # a set has no order
        return [plain(item) for item in value]
    return str(value)


def enum_word(member: Any) -> str:
    """Returns the word that a member of an Enum stands for, as in EAST = "R" or UP = (-1, 0)."""
    name, value = str(member._name_), member._value_
    if not isinstance(value, str) or value.isdigit():  # auto() counts, even in a str Enum
        return name
    if name.lower() in DIRECTIONS and not isinstance(member, str):
        return name
    return value


def as_json(value: object) -> str:
    """Is json.dumps for what plain returns."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_json(key)}: {as_json(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_json, value)) + "]"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, (int, float)) and abs(value) < float("inf"):
        return str(value)
    return '"' + "".join(f"\\u{ord(c):04x}" if c < " " or c in '"\\' else c for c in str(value)) + '"'


def answer(value: object) -> str:
    """Words what a function returned as a program would print it."""
    if is_node(value):
        path = states(value)
        value = path if len(path) > 1 else []  # one board is no path, but a root is reached in no moves
    else:
        value = plain(value)
    if value is None:
        return "unsolvable"
    if isinstance(value, dict):
        return as_json(value)
    if isinstance(value, list) and any(isinstance(item, str) and "\n" in item for item in value):
        return "\n\n".join(map(str, value))
    return str(value)


# Advising another expression


def advise_on_result(solver: Solver, value: object) -> str:
    """Picks the answer out of a result such as (path, count). The steps of a path are all alike."""
    if not isinstance(value, (tuple, list)) or is_node(value):
        return ""
    others = [at for at, item in enumerate(value) if not isinstance(item, (int, float))]
    is_mixed = 0 < len(others) < len(value)
    if isinstance(value, tuple) and len(value) in (2, 3):  # too short for a board
        kinds = {(type(item), len(item) if isinstance(item, (list, tuple)) else 0) for item in value}
        is_mixed = not others or len(kinds) > 1
    if not is_mixed:
        return ""
    return f"{solver.call}[{others[0] if others else 0}]\nsince the function returns other things beside its answer"


def advise_on_error(solver: Solver, error: BaseException, width: int) -> str:
    indexed_none = "'NoneType' object is not subscriptable" in str(error) and not own_frames(error)
    if indexed_none and solver.call.endswith("[0]"):
        return f"({solver.call[:-3]} or [None])[0]\nsince the function sometimes returns just None"
    return advise_on_arguments(solver, width, isinstance(error, TypeError))


def advise_on_arguments(solver: Solver, width: int, suspected: bool) -> str:
    """Spells out the call of a function that wants other arguments than it was given."""
    name, needs = solver.expression, solver.needs
    if solver.function is None or not solver.is_name:
        return ""
    if needs[:1] == ["self"] and "." in name:
        owner, method = name.rsplit(".", 1)
        return method_call(solver, owner, method, width)
    if not needs:
        return f"{name}(board)\nonce the function takes the board: it takes no arguments"
    if len(needs) == 1:
        return ""
    guesses = [guess(need, solver, width) for need in needs]
    may_fit = guesses[0] != "goal" and (guesses[1] in ("goal", "board") or not (guesses[1] or suspected))
    if len(needs) == 2 and may_fit:
        return ""
    return f"{name}({arguments(needs, solver, width)})\nsince the function takes ({', '.join(needs)})"


def advise_on_missing(solver: Solver) -> str:
    """Looks in the module's classes for a function that the module itself lacks."""
    for owner, value in defined_in(solver.module).items():
        if isinstance(value, type) and callable(getattr(value, solver.expression, None)):
            return method_call(solver, owner, solver.expression, 3)
    return ""


def method_call(solver: Solver, owner: str, method: str, width: int) -> str:
    kind = eval(owner, vars(solver.module))
    made_with = parameters(kind) if hasattr(kind.__init__, "__code__") else []
    needs = [name for name in parameters(getattr(kind, method)) if name != "self"]
    first = arguments(made_with, solver, width, takes_board=not needs)
    return f"{owner}({first}).{method}({arguments(needs, solver, width)})\nsince {method} is a method of {owner}"


def arguments(names: list[str], solver: Solver, width: int, takes_board: bool = True) -> str:
    """Guesses what to pass for some parameters. One that it cannot guess goes in capitals."""
    guesses = [guess(name, solver, width) for name in names]
    if takes_board and "board" not in guesses and "" in guesses:
        guesses[guesses.index("")] = "board"
    return ", ".join(guessed or name.upper() for guessed, name in zip(guesses, names))


def guess(parameter: str, solver: Solver, width: int) -> str:
    name = parameter.lower()
    if any(word in name for word in ("goal", "target", "final")) or name in ("end", "end_state", "g"):
        return "goal"
    if name in ("n", "k", "width", "side", "dim", "rows", "cols", "columns") or "size" in name:
        return str(width)
    if any(word in name for word in ("board", "start", "init", "state", "puzzle", "grid", "tiles")):
        return "board"
    if name in ("h", "hf", "h_func", "h_fn") or "heur" in name:
        for key in defined_in(solver.module):
            if key == "h" or "manhattan" in key.lower() or "heur" in key.lower():
                return key
    return ""


# Talking to slidedb


def own_frames(error: BaseException) -> Any:
    """Returns an exception's traceback, less our part in it."""
    trace = error.__traceback__
    while trace and (trace.tb_frame.f_globals is globals() or trace.tb_frame.f_code.co_filename == "--python"):
        trace = trace.tb_next
    return trace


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


if __name__ == "__main__":
    main(*sys.argv[1:])
