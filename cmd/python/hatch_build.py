"""Builds the slidedb binary into the wheel, for the platform that GOOS and GOARCH name."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

REPOSITORY = Path(__file__).resolve().parents[2]

# The binary is static, so one Linux wheel serves glibc and musl. Go needs macOS 12.
WHEEL_PLATFORMS = {
    "linux/amd64": "manylinux_2_17_x86_64.musllinux_1_1_x86_64",
    "linux/arm64": "manylinux_2_17_aarch64.musllinux_1_1_aarch64",
    "darwin/amd64": "macosx_12_0_x86_64",
    "darwin/arm64": "macosx_12_0_arm64",
    "windows/amd64": "win_amd64",
    "windows/arm64": "win_arm64",
}


def release() -> str:
    """Returns the version that the binary reports: SLIDEDB_VERSION, or else git's name for the commit."""
    if given := os.environ.get("SLIDEDB_VERSION"):
        return given
    if not (REPOSITORY / ".git").exists():
        return "devel"
    return output("git", "describe", "--tags", "--always", "--dirty")


def package_version(name: str) -> str:
    """Spells a release as Python requires: v1.2.0 is 1.2.0, v1.2.0-3-gabc is 1.2.0+3.gabc, and abc is 0+abc."""
    tag = re.match(r"v?(\d+(?:\.\d+)+(?:-(?:alpha|beta|rc)\.?\d+)?)", name)
    number, rest = (tag[1], name[tag.end() :]) if tag else ("0", name)
    label = ".".join(re.findall(r"[A-Za-z0-9]+", rest))
    return f"{number}+{label}" if label else number


def output(*command: str) -> str:
    """Runs a command in the repository, and returns what it prints."""
    return subprocess.check_output(command, cwd=REPOSITORY, text=True).strip()


class BinaryHook(BuildHookInterface):  # type: ignore[type-arg]
    """Compiles the command, and tags the wheel with its platform."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Runs before the wheel is written."""
        if version == "editable":
            raise SystemExit("slidedb holds a compiled program, so it cannot be editable: install it without -e.")
        if not shutil.which("go"):
            raise SystemExit("Building slidedb from its source needs Go, and there is no go on the PATH.")
        system, processor = output("go", "env", "GOOS", "GOARCH").split()
        name = "slidedb.exe" if system == "windows" else "slidedb"

        self.scratch = tempfile.TemporaryDirectory()
        binary = os.path.join(self.scratch.name, name)
        subprocess.check_call(
            [
                "go",
                "build",
                "-trimpath",
                "-ldflags",
                f"-s -w -X main.version={release()}",
                "-o",
                binary,
                "./cmd/slidedb",
            ],
            cwd=REPOSITORY,
            env={**os.environ, "CGO_ENABLED": "0"},
        )
        build_data["force_include"][binary] = f"slidedb/bin/{name}"
        build_data["pure_python"] = False
        if platform := WHEEL_PLATFORMS.get(f"{system}/{processor}"):
            build_data["tag"] = f"py3-none-{platform}"
        else:
            build_data["infer_tag"] = True

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Runs after the wheel is written."""
        self.scratch.cleanup()
