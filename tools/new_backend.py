"""Scaffolds backends/NAME: an adapter that builds, loads, and says why it has no device."""

import argparse
import re
import sys
from pathlib import Path
from string import Template

from generator.ctype import RESERVED_WORDS

_SCAFFOLD = Path(__file__).resolve().parent / "backend_scaffold"
_BACKENDS = _SCAFFOLD.parent.parent / "backends"
# The name becomes a namespace inside urchin, and part of a library's name.
_TAKEN = RESERVED_WORDS | {"info", "mock", "option", "precondition", "rule", "self", "shared", "std", "thunk"}


def main() -> int:
    parser = argparse.ArgumentParser(prog="make backend", description=__doc__)
    parser.add_argument("name")
    name = parser.parse_args().name
    folder = _BACKENDS / name
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        sys.exit(f"NAME='{name}' must be lower-case letters, digits and _, as in `make backend NAME=vulkan`")
    if name in _TAKEN:
        sys.exit(f"NAME='{name}' already means something in the C++ code; choose another")
    if folder.exists():
        sys.exit(f"backends/{name} already exists, and was left as it is")

    folder.mkdir()
    for source in _SCAFFOLD.glob("*.in"):
        (folder / source.stem).write_text(Template(source.read_text()).substitute(name=name))
    print(f"Made backends/{name}. After `make`, `build/bin/urinfo --why` shows it.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
