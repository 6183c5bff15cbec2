"""Renders templates, and formats the C and C++ among them."""

import importlib.resources
import os
import subprocess
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mako.lookup import TemplateLookup

from generator import text
from generator.model import Spec

Formatter = Callable[[str], str]

_NOTICE = "Generated from spec/ by `make generate`. Do not edit."
_CODE = (".c", ".h", ".cpp", ".hpp")


@dataclass(frozen=True)
class Output:
    """One file under generated/. Its template also gets `spec`, `notice`, `comment` and `c_string`."""

    path: str
    template: str
    view: Mapping[str, Any] = field(default_factory=dict)


def clang_format(root: Path) -> Formatter:
    # The package's own launcher would start a Python for every file.
    program = importlib.resources.files("clang_format") / "data/bin/clang-format"
    command = [str(program), f"--style=file:{root / 'templates/.clang-format'}"]
    return lambda code: (
        subprocess.run(command, input=code, capture_output=True, check=True, encoding="utf-8").stdout
    )


def render(spec: Spec, outputs: Iterable[Output], templates: Path, formatter: Formatter) -> dict[str, str]:
    lookup = TemplateLookup([str(templates)], strict_undefined=True, filesystem_checks=False)
    shared = {"spec": spec, "notice": _NOTICE, "comment": text.comment, "c_string": text.c_string}
    files: dict[str, Future[str]] = {}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for output in outputs:
            rendered = lookup.get_template(output.template).render(**shared, **output.view)
            files[output.path] = pool.submit(formatter if output.path.endswith(_CODE) else str, rendered)
    return {path: content.result() for path, content in files.items()}
