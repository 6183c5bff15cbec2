"""Copies of the source tree that a test may change."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from generator.diagnostics import GeneratorError
from generator.load import load
from generator.outputs import outputs
from generator.render import render


@dataclass
class Tree:
    path: Path
    source: Path

    def edit(self, name, old, new):
        """Replaces the first `old`, and returns the `file:line` where it began."""
        text = (self.path / name).read_text()
        assert old in text
        (self.path / name).write_text(text.replace(old, new, 1))
        return f"{name}:{text[: text.index(old)].count(chr(10)) + 1}"

    def append(self, name, text):
        with (self.path / name).open("a") as file:
            file.write(text)

    def mistakes(self):
        with pytest.raises(GeneratorError) as error:
            load(self.path)
        return str(error.value).splitlines()

    def render(self):
        """The files, without the time that clang-format takes."""
        spec = load(self.path)
        return render(spec, outputs(spec), self.path / "templates", str)

    def run(self, *arguments):
        command = [sys.executable, "-m", "generator", "--root", self.path, *arguments]
        return subprocess.run(command, cwd=self.source, capture_output=True, text=True)


@pytest.fixture
def tree(root, tmp_path):
    for folder in ("spec", "templates", "backends", "tests/conformance"):
        shutil.copytree(root / folder, tmp_path / folder)
    return Tree(tmp_path, root)
