"""Words what a function returns as a program would print it. The Python package has this module too."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DIRECTIONS = {"u", "d", "l", "r", "up", "down", "left", "right"}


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
