"""Runs clang-format or clang-tidy on all hand-written C and C++."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_FOLDERS = ("backends", "docs", "runtime", "tests", "tools")
_SOURCES = (".c", ".cpp")
_FORMATTED = (*_SOURCES, ".h", ".hpp", ".cl", ".cu")


def hand_written(suffixes: tuple[str, ...]) -> set[Path]:
    return {path for folder in _FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in suffixes}


def check_format() -> bool:
    clang_format = Path(sys.executable).with_name("clang-format")
    files = sorted(hand_written(_FORMATTED))
    return subprocess.run([clang_format, "--dry-run", "--Werror", *files], check=False).returncode == 0


def _sources_in(unit: Path, build: Path) -> set[Path]:
    """A unity build's translation unit only includes the real sources."""
    if not unit.is_relative_to(build) or "Unity" not in unit.parts:
        return {unit}
    return {Path(name) for name in re.findall(r'#include "(.+)"', unit.read_text())}


def _units(build: Path) -> tuple[list[Path], set[Path]]:
    """Translation units that hold each hand-written source once, and the sources that none holds."""
    left = hand_written(_SOURCES)
    commands = json.loads((build / "compile_commands.json").read_text())
    contents = {unit: _sources_in(unit, build) for unit in (Path(command["file"]) for command in commands)}
    units = []
    for unit, sources in sorted(contents.items(), key=lambda item: -len(item[1])):
        if sources & left:
            units.append(unit)
            left -= sources
    return units, left


def check_tidy(build: Path, jobs: int) -> bool:
    required = os.environ.get("URCHIN_REQUIRE_TOOLS") == "ON"
    if not shutil.which("clang-tidy"):
        print("Skipped: clang-tidy, because it is not installed")
        return not required
    units, left = _units(build)
    for source in sorted(left):
        print(f"Skipped: clang-tidy on {source.relative_to(ROOT)}, because no target compiles it")

    def passes(unit: Path) -> bool:
        command = ["clang-tidy", "--quiet", f"-p={build}", f"--config-file={ROOT / '.clang-tidy'}", str(unit)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode:
            print(result.stdout, result.stderr, flush=True)
        return result.returncode == 0

    with ThreadPoolExecutor(jobs) as pool:
        passed = sum(pool.map(passes, units))
    print(f"clang-tidy: {passed} of {len(units)} translation units passed")
    return passed == len(units) and not (left and required)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("format")
    tidy = commands.add_parser("tidy")
    tidy.add_argument("build", type=Path, help="a build folder that was configured with the tests")
    tidy.add_argument("--jobs", type=int, default=max(1, (os.cpu_count() or 1) // 2))
    arguments = parser.parse_args()
    if arguments.command == "format":
        return 0 if check_format() else 1
    return 0 if check_tidy(arguments.build.resolve(), arguments.jobs) else 1


if __name__ == "__main__":
    sys.exit(main())
