"""Loads a function from its file, and calls it."""

from __future__ import annotations

import os
import sys

from .wording import is_node

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any, TextIO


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


def own_frames(error: BaseException) -> Any:
    """Returns an exception's traceback, less our part in it."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename.startswith(("<slidedb ", "--python")):
        trace = trace.tb_next
    return trace
