"""Resolves a backend's manifest into one decision for each function and query."""

import fnmatch
import re
from dataclasses import dataclass

from generator.diagnostics import Diagnostics, Location
from generator.model import Backend, Spec, Status, Support
from generator.yaml_source import Map, located

_TODO_REASON = "This is not implemented yet."


@dataclass(frozen=True)
class _Item:
    pattern: str
    support: Support
    origin: Location

    @property
    def is_glob(self) -> bool:
        return any(character in self.pattern for character in "*?[")

    @property
    def precedence(self) -> tuple[bool, int]:
        return not self.is_glob, len(self.pattern.replace("*", ""))


def link_backend(name: str, manifest: Map, spec: Spec, diagnostics: Diagnostics) -> Backend:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        diagnostics.report(manifest.origin, "name a backend's folder with lower-case letters, digits and _")
    if manifest["backend"] not in spec.enumerators:
        diagnostics.unknown(manifest.at("backend"), "enumerator", manifest["backend"], spec.enumerators)
    chosen = _choose(_items(manifest), spec, diagnostics)

    support: dict[str, Support] = {}
    unlisted = []
    for function in spec.dispatched:
        if function.name not in chosen:
            unlisted.append(function.name)
            continue
        decision = support[function.name] = chosen[function.name].support
        for query in spec.answered_by(function):
            if not decision.works:
                support.setdefault(query.name, decision)
            elif query.name in chosen:
                support[query.name] = chosen[query.name].support
            elif query.name not in unlisted:
                unlisted.append(query.name)
    if unlisted:
        message = f"list these as implemented, shared, zero, unsupported or todo: {', '.join(unlisted)}"
        diagnostics.report(manifest.origin, message)
    texts = {key: manifest[key].strip() for key in ("title", "doc", "tested")}
    return Backend(name=name, enumerator=manifest["backend"], support=support, **texts)


def _items(manifest: Map) -> list[_Item]:
    items = []
    for status in Status:
        for entry, where in located(manifest, status.value):
            if isinstance(entry, Map):
                support = Support(status, " ".join(entry["reason"].split()))
                items += [_Item(pattern, support, at) for pattern, at in located(entry, "items")]
            else:
                items.append(
                    _Item(entry, Support(status, _TODO_REASON if status is Status.TODO else ""), where)
                )
    return items


def _choose(items: list[_Item], spec: Spec, diagnostics: Diagnostics) -> dict[str, _Item]:
    known = dict.fromkeys([*(function.name for function in spec.dispatched), *spec.queries])
    chosen: dict[str, _Item] = {}
    for item in sorted(items, key=lambda item: item.precedence, reverse=True):
        matches = (
            fnmatch.filter(known, item.pattern) if item.is_glob else [item.pattern] * (item.pattern in known)
        )
        if not matches and not diagnostics.is_excused(item.pattern):
            diagnostics.unknown(item.origin, "function or query", item.pattern, known)
        for name in matches:
            if not _applies(item, name, spec, diagnostics):
                continue
            rival = chosen.setdefault(name, item)
            if rival.precedence == item.precedence and rival.support != item.support:
                diagnostics.report(
                    item.origin, f"{name} is also matched by '{rival.pattern}' at {rival.origin}"
                )
    return chosen


def _applies(item: _Item, name: str, spec: Spec, diagnostics: Diagnostics) -> bool:
    """Globs leave optional queries to `unsupported`, so a new one needs no edit in a backend without it."""
    status, query = item.support.status, spec.queries.get(name)
    if status is Status.ZERO and not query:
        diagnostics.report(item.origin, f"{name} is a function, and only a query can be zero")
    if query and status is Status.UNSUPPORTED and not query.optional:
        getters = spec.enums[query.enum].getters
        if not item.is_glob and getters:
            diagnostics.report(item.origin, f"{name} is required; implement it, or list it as zero or todo")
        return False
    return not (query and query.optional and item.is_glob and status is Status.IMPLEMENTED)
