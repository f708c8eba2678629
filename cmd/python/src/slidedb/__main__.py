"""The slidedb command, which hands over to the binary in the package."""

import os
import signal
import subprocess
import sys

from ._child import BINARY


def main() -> None:
    """Runs the binary with this process's arguments, and exits as it does."""
    command = [BINARY, *sys.argv[1:]]
    if sys.platform == "win32":  # where exec does not replace a process
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the binary too, which decides
        sys.exit(subprocess.call(command))
    os.execv(BINARY, command)


if __name__ == "__main__":
    main()
