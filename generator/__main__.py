"""The command behind `make generate`."""

import argparse
import sys
from pathlib import Path

from generator import folder
from generator.coverage import add_skeletons
from generator.diagnostics import GeneratorError
from generator.load import load
from generator.lock import write_lock
from generator.outputs import outputs
from generator.render import clang_format, render


def main() -> int:
    parser = argparse.ArgumentParser(prog="generator", description="Rebuilds generated/ from spec/.")
    parser.add_argument("--root", type=Path, default=Path(__file__).parent.parent, help="the source tree")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--check", action="store_true", help="write nothing, and fail if generated/ has drifted"
    )
    mode.add_argument("--lock", action="store_true", help="add the spec's new facts to the ABI lock")
    arguments = parser.parse_args()
    root: Path = arguments.root.resolve()

    try:
        spec = load(root)
        if arguments.lock:
            write_lock(spec, root)
            return 0
        files = render(spec, outputs(spec), root / "templates", clang_format(root))
        if not arguments.check:
            print(f"generated/: {len(files)} files, {len(folder.update(root / 'generated', files))} changed")
            for line in add_skeletons(spec, root):
                print(line)
        elif drifted := folder.differences(root / "generated", files):
            raise GeneratorError(
                "\n".join(f"generated/{name}: out of date; run `make generate`" for name in drifted)
            )
    except (GeneratorError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
