"""Calls a function on boards, for slidedb: python3 -c THIS [MODULE SOURCE]... -- ARGUMENTS.

This file makes a package of the other modules, whose sources it is given, and runs the last.
So nothing has to be written to disk, or be readable by a confined submission.

They import only what Python has loaded already. So the driver starts quickly, and a student's own
json.py or queue.py is the one that their module gets, and is nothing to us.
"""

import sys


def start(words: "list[str]") -> None:
    """Loads the modules in their order, and calls main with the words after the two dashes."""
    package = type(sys)("slidedb_driver")
    package.__path__ = []
    sys.modules[package.__name__] = package
    end = words.index("--")
    for name, source in zip(words[0:end:2], words[1:end:2]):
        module = type(sys)(f"{package.__name__}.{name}")
        module.__package__ = package.__name__
        sys.modules[module.__name__] = module
        exec(compile(source, f"<slidedb {name}>", "exec"), vars(module))
    module.main(*words[end + 1 :])


if __name__ == "__main__":
    start(sys.argv[1:])
