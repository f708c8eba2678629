"""The tests are of the installed package: make test-python builds and installs it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def command():
    """Runs the command that the wheel installs, and returns the JSON of each line that it prints."""

    def run(*arguments):
        done = subprocess.run([Path(sys.executable).with_name("slidedb"), *map(str, arguments)], capture_output=True)
        assert done.returncode in (0, 1), done.stderr
        return [json.loads(line) for line in done.stdout.splitlines() if line.startswith(b"{")]

    return run
