"""Which items of the spec the conformance suite tests, and skeletons for postconditions that it does not."""

import argparse
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

import yaml

from generator import text
from generator.diagnostics import GeneratorError
from generator.load import load
from generator.model import Postcondition, Spec
from generator.views.conformance import asked

SUITE = Path("tests/conformance")
EXCUSES = SUITE / "untested.yml"

_PREAMBLE = '#include "tests/conformance/harness/suite.hpp"\n\nusing namespace conformance;\n'
_COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"', re.DOTALL)
_BODY = re.compile(r"\bENSURES(?:_ALONE)?\(\s*(?P<function>\w+),\s*(?P<id>\w+)\s*\)\s*\{\s*(?P<end>\})?")


def read_code(root: Path) -> str:
    """The suite's hand-written C++, without comments and strings."""
    sources = sorted((root / SUITE).rglob("*.[ch]pp"))
    return "\n".join(_COMMENT_OR_STRING.sub(" ", path.read_text(encoding="utf-8")) for path in sources)


def read_excuses(root: Path) -> dict[str, str]:
    groups = yaml.safe_load((root / EXCUSES).read_bytes()) or []
    return {name: " ".join(group["reason"].split()) for group in groups for name in group["items"]}


def _bodies(code: str) -> dict[str, bool]:
    """For each postcondition that the suite names, whether its body has anything in it."""
    return {
        f"{body['function']}.{body['id'].replace('_', '-')}": not body["end"] for body in _BODY.finditer(code)
    }


def _skeleton(postcondition: Postcondition) -> str:
    function, _, name = postcondition.id.partition(".")
    promise = text.comment(postcondition.doc, indent=2, marker="//")
    return f"\nENSURES({function}, {name.replace('-', '_')}) {{\n{promise}\n}}\n"


def add_skeletons(spec: Spec, root: Path) -> Iterator[str]:
    """Appends an empty test for each postcondition that has none, and says where. Nothing else is touched."""
    if not (root / SUITE).is_dir():
        return
    bodies = _bodies(read_code(root))
    for function in spec.functions.values():
        for postcondition in (entry for entry in function.ensures if entry.id not in bodies):
            path = SUITE / "postconditions" / f"{function.section.identifier}.cpp"
            (root / path).parent.mkdir(exist_ok=True)
            with (root / path).open("a", encoding="utf-8") as file:
                file.write(("" if file.tell() else _PREAMBLE) + _skeleton(postcondition))
            yield f"{path}: added a skeleton for {postcondition.id}; give it a body"


def items(spec: Spec, code: str) -> dict[str, dict[str, bool]]:
    """Whether each item of the spec is tested, by kind."""
    named, bodies = set(re.findall(r"\w+", _BODY.sub(" ", code))), _bodies(code)
    return {
        "functions": {
            name: name in named or any(bodies.get(entry.id) for entry in function.ensures)
            for name, function in spec.functions.items()
        },
        "queries": {name: asked(spec, query) or name in named for name, query in spec.queries.items()},
        "postconditions": {
            entry.id: bodies.get(entry.id, False)
            for function in spec.functions.values()
            for entry in function.ensures
        },
    }


def report(spec: Spec, code: str, excuses: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """The lines of the report, and the faults that fail it."""
    kinds = items(spec, code)
    untested = [name for members in kinds.values() for name, tested in members.items() if not tested]
    lines = [f"{kind}: {sum(members.values())} of {len(members)} tested" for kind, members in kinds.items()]
    lines += [f"untested: {name}: {excuses[name]}" for name in untested if name in excuses]
    faults = [
        f"{name} has no test; write one in {SUITE}, or give the reason in {EXCUSES}"
        for name in untested
        if name not in excuses
    ]
    faults += [f"{EXCUSES}: {name} is tested or gone; remove it" for name in excuses if name not in untested]
    faults += [
        f"{name} has a body but is no postcondition of the spec"
        for name in _bodies(code)
        if name not in kinds["postconditions"]
    ]
    return lines, faults


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="generator.coverage", description="Lists the items of the spec that no conformance test covers."
    )
    parser.add_argument("--root", type=Path, default=Path(__file__).parent.parent, help="the source tree")
    root: Path = parser.parse_args().root.resolve()
    try:
        lines, faults = report(load(root), read_code(root), read_excuses(root))
    except (GeneratorError, OSError, yaml.YAMLError) as error:
        lines, faults = [], [str(error)]
    for line in lines:
        print(line)
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
