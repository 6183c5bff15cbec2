"""The reference pages of the HTML spec, as Markdown for docs/_sphinx/api.py."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from generator import text
from generator.contracts import COMMON_RESULTS
from generator.model import Backend, Declaration, Enumerator, Function, Query, Section, Spec, Status
from generator.prose import declarations
from generator.render import Output
from generator.views import headers, object_diagram

D = TypeVar("D", bound=Declaration)

_PROTOTYPE_WIDTH = 80
_CELLS = {
    Status.IMPLEMENTED: "[yes]{.works}",
    Status.SHARED: "[yes]{.works}",
    Status.ZERO: "zero",
    Status.UNSUPPORTED: "[no]{.lacks}",
    Status.TODO: "[not yet]{.lacks}",
}


@dataclass(frozen=True)
class Tally:
    backend: Backend
    functions: int
    queries: int


def outputs(spec: Spec) -> Iterator[Output]:
    filled = {declaration.section for declaration in (*declarations(spec), *spec.glossary.values())}
    sections = sorted(filled, key=lambda section: (section.title.casefold(), section.name))
    with_api = {d.section for d in declarations(spec) if d.name not in spec.options}
    view = {
        "md": text.markdown,
        "within": within,
        "prototype": prototype,
        "headers": headers,
        "support_note": support_note,
        "has_support": lambda name: any(name in backend.support for backend in spec.backends),
        "common_results": COMMON_RESULTS,
        "Query": Query,
        "additions": _additions(spec),
    }
    for section in sections:
        yield Output(f"docs/{section.name}.md", "docs/section.md.mako", view | {"section": section})

    # The names of these pages hold a hyphen, which that of a spec file cannot.
    groups = {
        "Core API": [s for s in sections if s in with_api and not (s.experimental or s.extension)],
        "Experimental API": [s for s in sections if s.experimental and not s.extension],
        "Urchin's extensions": [s for s in sections if s.extension],
    }
    others = [s for s in sections if not any(s in group for group in groups.values())]
    yield Output("docs/contents.inc", "docs/contents.inc.mako", {"groups": groups, "others": others})
    diagram = object_diagram.lay_out(spec)
    yield Output("docs/object-model.md", "docs/object-model.md.mako", view | {"diagram": diagram})
    table = {"sections": sections, "cells": _CELLS, "tallies": [_tally(spec, b) for b in spec.backends]}
    yield Output("docs/support-table.md", "docs/support-table.md.mako", view | table)


def within(section: Section, group: Iterable[D]) -> list[D]:
    return [declaration for declaration in group if declaration.section is section]


def prototype(function: Function) -> str:
    line = f"ur_result_t {function.name}({function.signature});"
    if len(line) <= _PROTOTYPE_WIDTH:
        return line
    params = ",\n".join(f"    {param.type.declare(param.name)}" for param in function.params)
    return f"ur_result_t {function.name}(\n{params});"


def support_note(spec: Spec, name: str) -> str:
    """Which backends have a function or a query, and why the others do not, as Markdown."""
    groups: dict[tuple[Status, str], list[str]] = {}
    for backend in spec.backends:
        support = backend.support[name]
        status = Status.IMPLEMENTED if support.status is Status.SHARED else support.status
        groups.setdefault((status, support.reason), []).append(text.markdown(backend.title))
    notes = []
    for (kind, reason), titles in sorted(groups.items(), key=lambda item: list(Status).index(item[0][0])):
        listed = ", ".join(titles)
        if kind is Status.IMPLEMENTED:
            notes.append(f"[Works on {listed}.]{{.works}}")
        elif kind is Status.ZERO:
            notes.append(f"Zero or empty on {listed}.")
        else:
            notes.append(f"[Not on {listed}:]{{.lacks}} {text.markdown(reason)}")
    return " ".join(notes)


def _additions(spec: Spec) -> list[Enumerator]:
    """Values that one file adds to another's enum, without those that every function and record has."""
    derived = {f.enumerator for f in spec.functions.values()} | {r.stype for r in spec.records.values()}
    foreign = (v for v in spec.enumerators.values() if spec.enums[v.enum].section is not v.section)
    return [value for value in foreign if value.name not in derived]


def _tally(spec: Spec, backend: Backend) -> Tally:
    is_query = Counter(name in spec.queries for name, support in backend.support.items() if support.works)
    return Tally(backend, functions=is_query[False], queries=is_query[True])
