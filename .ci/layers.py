"""Checks that each folder of core/ includes only itself and the folders that its target links, and
that only core/system/ includes the operating system's headers."""

import re
import sys
from pathlib import Path

CORE = Path(__file__).resolve().parent.parent / "core"
NATIVE = r"#include <((?:sys|linux)/\w+|dlfcn|fcntl|io|pthread|pwd|sched|spawn|unistd|windows)\.h>"


def linked_by(folder: str, public_only: bool = False) -> set[str]:
    """The folders that a folder's target links, with those that they pass on."""
    text = (CORE / folder / "CMakeLists.txt").read_text()
    if public_only:
        text = re.sub(r"PRIVATE[^)]*", "", text)
    direct = set(re.findall(r"(?:lifescope::|WHOLE_ARCHIVE,lifescope_)(\w+)", text)) - {folder}
    return direct.union(*(linked_by(each, public_only=True) for each in direct))


def main() -> int:
    faults = 0
    for source in sorted(CORE.glob("*/**/*.[ch]pp")):
        folder = source.relative_to(CORE).parts[0]
        allowed = {f"core/{each}" for each in linked_by(folder) | {folder}}
        for included in re.findall(r'#include "((?:app|core|tests)/\w+)/', source.read_text()):
            if included not in allowed:
                print(f"{source}: includes {included}, which core/{folder} does not link")
                faults += 1
    for source in sorted([*CORE.rglob("*.[ch]pp"), *(CORE.parent / "app").rglob("*.[ch]pp")]):
        if not source.is_relative_to(CORE / "system"):
            for header in re.findall(NATIVE, source.read_text()):
                print(f"{source}: includes {header}.h, which belongs in core/system")
                faults += 1
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
