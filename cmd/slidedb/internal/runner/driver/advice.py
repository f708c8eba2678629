"""Finds an expression that would fit a function better. Advice is that, and a line with the reason."""

from __future__ import annotations

from .solver import Solver, defined_in, own_frames, parameters
from .wording import is_node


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
