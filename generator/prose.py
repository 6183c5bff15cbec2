"""Lints descriptions: real text, the glossary's terms, and names that exist."""

import re
from collections.abc import Iterator

from generator import names
from generator.diagnostics import Diagnostics, Location
from generator.model import Declaration, Spec

_FILLER = frozenset(["a", "an", "the", "of", "to", "for", "is", "ur", "t", "handle", "pointer", "value"])
_PLACEHOLDER = re.compile(r"\b(TODO|TBD|FIXME)\b")
_CODE = re.compile(r"`([^`]*)`")
_API_NAME = re.compile(r"ur[A-Z]\w+|ur_\w+_t|UR_[A-Z0-9_]*[A-Z0-9]")


def lint_prose(spec: Spec, diagnostics: Diagnostics) -> None:
    preferred = {_fold(spelling): term.name for term in spec.glossary.values() for spelling in term.avoid}
    discouraged = re.compile(rf"\b({'|'.join(map(re.escape, preferred)) or '(?!)'})s?\b(?!-)")
    known = {declaration.name for declaration in declarations(spec)} | derived_names(spec)

    for name, text, where in _descriptions(spec):
        if _PLACEHOLDER.search(text):
            diagnostics.report(where, f"the doc of '{name}' is a placeholder")
        elif name and _meaningful(text) <= _meaningful(" ".join(names.words(name.replace("_", " ")))):
            diagnostics.report(where, f"the doc of '{name}' only respells its name; say what it means")
        for spelling in discouraged.findall(_fold(_CODE.sub("`", text))):
            diagnostics.report(where, f"write '{preferred[spelling]}', not '{spelling}'")
        for code in _CODE.findall(text):
            # Layers and log variables share the prefix, but are strings.
            if (
                _API_NAME.fullmatch(code)
                and code not in known
                and not code.startswith(("UR_LAYER_", "UR_LOG_"))
            ):
                diagnostics.unknown(where, "name", code, known)


def declarations(spec: Spec) -> Iterator[Declaration]:
    for simple in (spec.constants, spec.aliases, spec.handles, spec.enums, spec.enumerators):
        yield from simple.values()
    for compound in (spec.records, spec.callbacks, spec.functions, spec.options):
        yield from compound.values()


def derived_names(spec: Spec) -> set[str]:
    flags = [owner for owner in spec.enums.values() if owner.is_flags]
    macros = {"UR_BIT", "UR_MAKE_VERSION", "UR_MAJOR_VERSION", "UR_MINOR_VERSION"}
    return macros | {name for owner in flags for name in (owner.flags_type, owner.mask_name)}


def _descriptions(spec: Spec) -> Iterator[tuple[str, str, Location]]:
    for section in spec.sections:
        if section.doc:
            yield section.name, section.doc, section.origin
    for declaration in declarations(spec):
        yield declaration.name, declaration.doc, declaration.origin
    members = [member for record in spec.records.values() for member in record.fields]
    members += [member for callback in spec.callbacks.values() for member in callback.params]
    members += [member for function in spec.functions.values() for member in function.params]
    yield from dict.fromkeys((member.name, member.doc, member.origin) for member in members)
    for function in spec.functions.values():
        yield from (("", rule.text, rule.origin) for rule in function.rules if not rule.subject)
        yield from (("", promise.doc, promise.origin) for promise in function.ensures)


def _fold(text: str) -> str:
    return " ".join(text.lower().split())


def _meaningful(text: str) -> set[str]:
    return {word for word in re.findall(r"[^\W_]+", text.lower()) if word not in _FILLER}
