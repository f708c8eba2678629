"""The errors, each under the name by which users import it."""


class BadInput(ValueError):
    """A board, an answer or an option cannot be used. The message says why."""

    __module__ = "slidedb"


class Unsolvable(ValueError):
    """The board cannot reach the goal."""

    __module__ = "slidedb"


class Unproved(ValueError):
    """The answer needs a board's true distance, and the effort allowed did not prove it."""

    __module__ = "slidedb"
