"""Finds the files of the spec and keeps the parts of them that the schema accepts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator import yaml_source
from generator.diagnostics import Diagnostics, Location
from generator.model import Section
from generator.schema import Schema
from generator.yaml_source import Map

ABI = "spec/abi/oneapi-2025.3"
_SUFFIXES = (".yml", ".yaml")


@dataclass(frozen=True)
class Entry:
    """One named thing in a file of the spec."""

    name: str
    body: Map
    section: Section
    origin: Location

    def common(self) -> dict[str, Any]:
        """The fields of `Declaration`."""
        doc = self.body.get("doc", "").strip()
        return {"name": self.name, "doc": doc, "section": self.section, "origin": self.origin}


class Documents:
    def __init__(self, root: Path, diagnostics: Diagnostics) -> None:
        self._root, self._diagnostics = root, diagnostics
        self._schema = Schema(root / "spec/schema.json")
        self.abi = self._read_whole(root / f"{ABI}.yml", "abi")
        self.manifests = {
            path.parent.name: manifest
            for path in sorted(root.glob("backends/*/manifest.yml"))
            if (manifest := self._read_whole(path, "manifest")) is not None
        }
        spec = root / "spec"
        # Editors and archivers leave hidden copies, such as ._queue.yml, beside the real files.
        paths = [path.relative_to(spec) for path in spec.rglob("[!.]*") if path.suffix in _SUFFIXES]
        paths = sorted(
            (path for path in paths if path.parts[0] != "abi"), key=lambda path: (len(path.parts), path)
        )
        self.sections = [section for path in paths if (section := self._read_section(path))]

    def entries(self, *groups: str) -> Iterator[Entry]:
        for section, document in self.sections:
            for group in groups:
                for name, body in document.get(group, {}).items():
                    yield Entry(name, body, section, document[group].at(name))

    def _read(self, path: Path) -> Map | None:
        return yaml_source.read(path, path.relative_to(self._root).as_posix(), self._diagnostics)

    def _read_whole(self, path: Path, part: str) -> Map | None:
        document = self._read(path)
        return (
            None
            if document is None or self._schema.faulty_paths(document, part, self._diagnostics)
            else document
        )

    def _read_section(self, path: Path) -> tuple[Section, Map] | None:
        document = self._read(self._root / "spec" / path)
        if document is None:
            return None
        for faulty in self._schema.faulty_paths(document, None, self._diagnostics):
            self._drop(document, faulty)
        name = path.with_suffix("").as_posix()
        if not re.fullmatch(r"[a-z][a-z0-9_/]*", name):
            self._diagnostics.report(document.origin, "name spec files with lower-case letters, digits and _")
        section = Section(
            name=name,
            title=document.get("title", name),
            doc=document.get("doc", "").strip(),
            experimental=document.get("experimental", False),
            extension=document.get("extension", False),
            origin=document.at("doc"),
        )
        return section, document

    def _drop(self, document: Map, path: tuple[Any, ...]) -> None:
        """Removes the declaration or enumerator around a mistake, so that the rest can still be checked."""
        if not path:
            return
        *parents, name = path[: 4 if path[2:3] == ("values",) and len(path) > 3 else 2]
        owner: Any = document
        for step in parents:
            owner = owner.get(step, {})
        dropped = owner.pop(name, None)
        self._diagnostics.excuse(name)
        if isinstance(dropped, Map):
            self._diagnostics.excuse(f"{dropped.get('values', '')} {dropped.get('stype', '')}")
        self._diagnostics.excuse(name.replace("_flag_t", "_flags_t"))
