"""Runs clang-tidy on all the code, but for what passed before with the same inputs.

A folder is checked as the one unit that it is compiled as. That would hide a missing include, so
each of its files must also compile alone.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypedDict

TIDY = "clang-tidy-19"
CLANG = "clang++-19"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "lifescope-tidy"


class Unit(TypedDict):
    """An entry of compile_commands.json."""

    directory: str
    command: str
    file: str


def output_of(command: list[str], folder: str = ".") -> str:
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


@functools.cache
def digest_of(path: str) -> bytes:
    return hashlib.sha256(Path(path).read_bytes()).digest()


def flags_of(unit: Unit) -> list[str]:
    """The compiler and its options, without the input and the output."""
    words = shlex.split(unit["command"])
    return words[: words.index("-o")]


def members_of(unit: Unit) -> list[str]:
    """The files that a folder's unit includes. Any other unit has none."""
    if "/Unity/" not in unit["file"]:
        return []
    return re.findall(r'#include "(.+)"', Path(unit["file"]).read_text())


def fingerprint(unit: Unit) -> str:
    """Covers the tool, its settings, the flags and every file read, but not the clone's place."""
    rule = output_of([*flags_of(unit), "-M", unit["file"]], unit["directory"])
    tool = output_of([TIDY, "--version"]) + output_of([TIDY, "--dump-config", unit["file"], "--"])
    digest = hashlib.sha256((tool + unit["command"]).replace(str(ROOT), "").encode())
    for path in shlex.split(rule.replace("\\\n", " "))[1:]:
        digest.update(digest_of(os.path.join(unit["directory"], path)))
    return digest.hexdigest()


def passes(build: Path, unit: Unit) -> bool:
    mark = PASSED / fingerprint(unit)
    if mark.exists():
        return True
    # Clang does not know all of GCC's options.
    flags = [flag for flag in flags_of(unit)[1:] if not flag.startswith("-m")]
    alone = [[CLANG, *flags, "-fsyntax-only", "-w", member] for member in members_of(unit)]
    for command in [[TIDY, "--quiet", "-p", str(build), unit["file"]], *alone]:
        result = subprocess.run(command, check=False, capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout + result.stderr, flush=True)
            return False
    mark.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    units: list[Unit] = json.loads((build / "compile_commands.json").read_text())
    written = [
        unit
        for unit in units
        if members_of(unit) or not Path(unit["file"]).resolve().is_relative_to(build)
    ]
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(functools.partial(passes, build), written))
    print(f"clang-tidy: {sum(results)} of {len(results)} units are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
