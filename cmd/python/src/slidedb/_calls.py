"""Calls to the one child of this process, which is started when needed and replaced when lost."""

from __future__ import annotations

import atexit
import json
import os
import sys
import threading
from collections.abc import Iterable, Mapping, Set
from typing import Any

from ._child import Child, Ending, Lost, Reply
from ._errors import BadInput, Unproved, Unsolvable

_ERRORS = {b"BadInput": BadInput, b"Unsolvable": Unsolvable, b"Unproved": Unproved}

_child: Child | None = None
_starting = threading.RLock()


def call(operation: str, values: Mapping[str, object], data: bytes = b"") -> tuple[Any, bytes]:
    """Returns the JSON and the data with which the child answers, or raises its error."""
    try:
        text = _encode(values).encode() if values else b""
    except (TypeError, ValueError) as error:
        raise BadInput(f"An argument cannot be used: {error}.") from None
    outcome, reply, reply_data = _ask(operation.encode(), text, data)
    if outcome != b"ok":
        raise _ERRORS.get(outcome, RuntimeError)(reply_data.decode(errors="replace"))
    return _decode(reply.decode())[0], reply_data


def call_on(board: object, operation: str, values: Mapping[str, object]) -> Any:
    """Returns the JSON with which the child answers about one board."""
    if type(board) is tuple or type(board) is list:
        try:
            data = bytes(board)  # for small tiles, which is several times quicker than JSON
        except (TypeError, ValueError):
            pass
        else:
            return call(operation, values, data)[0]
    return call(operation, {"board": board, **values})[0]


def _as_json(value: object) -> object:
    """Returns what stands for a value that JSON does not have."""
    if hasattr(value, "tolist"):  # an array, a tensor, or one of their numbers
        return value.tolist()
    if isinstance(value, (Set, Mapping)):
        raise TypeError(f"a {type(value).__name__} has no order")
    if isinstance(value, Iterable):
        return list(value)
    raise TypeError(f"a {type(value).__name__} is not a string, a number or a sequence")


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=_as_json).encode
_decode = json.JSONDecoder().raw_decode


def _ask(name: bytes, text: bytes, data: bytes) -> Reply:
    """Asks the child, and if it dies asks a new one. No request changes anything, so asking twice is safe."""
    has_died = False
    while True:
        child = _child
        if child is None or child.ending or child.parent != os.getpid():
            child = _start()
        try:
            return child.ask(name, text, data)
        except Lost:
            status = child.stop(Ending.DIED)
            if child.ending is Ending.PYTHON_EXITS:
                raise SystemExit from None  # which ends a daemon thread in silence
            if child.ending is Ending.INTERRUPTED:  # in another thread, which is no fault of this request
                continue
            if has_died:
                raise RuntimeError(f"The slidedb process died twice in one call, last with status {status}.") from None
            has_died = True
        except BaseException:
            # Ctrl-C may have come in the middle of a message, and the search must end too.
            child.stop(Ending.INTERRUPTED)
            raise


def _start() -> Child:
    global _child
    with _starting:
        if _child is not None and _child.parent != os.getpid():  # C code has forked, and run no handlers
            _disown()
        if _child is None or _child.ending:
            _child = Child()
        return _child


def _disown() -> None:
    global _child
    if _child is not None:
        _child.disown()
    _child = None


def _after_fork_in_child() -> None:
    _disown()
    _starting.release()


@atexit.register
def _stop() -> None:
    if _child is not None and _child.parent == os.getpid():
        _child.stop(Ending.PYTHON_EXITS)


if sys.platform != "win32":
    # The lock keeps a fork from copying the pipes of a child that is only half started.
    os.register_at_fork(
        before=_starting.acquire, after_in_parent=_starting.release, after_in_child=_after_fork_in_child
    )
