"""Each backend's declarations, thunks, info switches, stubs and dispatch table."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator import names
from generator.ctype import RESERVED_WORDS, Kind
from generator.expressions import cpp
from generator.model import Backend, Function, Member, Query, Section, Spec, Status, Support
from generator.render import Output
from generator.views.headers import by_section


@dataclass(frozen=True)
class Argument:
    """How one or more C parameters reach hand-written code."""

    declaration: str
    value: str


@dataclass(frozen=True)
class Check:
    holds: str
    result: str
    text: str


@dataclass(frozen=True)
class Answer:
    query: Query
    support: Support
    type: str
    declaration: str
    call: str


@dataclass(frozen=True)
class Thunk:
    function: Function
    support: Support
    declaration: str
    call: str
    # The rest is for getters only.
    answers: list[Answer]
    selector: str
    writer_arguments: str


def outputs(spec: Spec) -> Iterator[Output]:
    bundles: dict[str, list[Argument]] = {}
    for function in spec.dispatched:
        for bundle in dict.fromkeys(param.bundle for param in function.params if param.bundle):
            bundles[bundle] = _unbundled(spec, [param for param in function.params if param.bundle == bundle])
    tags = sorted({query.tag for query in spec.queries.values()})
    yield Output("adapters/arguments.hpp", "adapters/arguments.hpp.mako", {"bundles": bundles, "tags": tags})
    yield Output("adapters/exports.map", "adapters/exports.map.mako")

    functions = by_section(spec.dispatched)
    checks = {function.name: _checks(function) for function in spec.dispatched}
    yield Output("adapters/checks.hpp", "adapters/checks.hpp.mako", {"checks": checks})
    for backend in spec.backends:
        sections = {
            section: [_thunk(spec, backend, function) for function in members]
            for section, members in functions.items()
        }
        view = {"backend": backend, "Status": Status}
        folder = f"adapters/{backend.name}"
        yield Output(
            f"{folder}/api.hpp", "adapters/api.hpp.mako", view | {"declarations": _declarations(sections)}
        )
        yield Output(f"{folder}/table.cpp", "adapters/table.cpp.mako", view)
        for section, thunks in sections.items():
            if working := [thunk for thunk in thunks if thunk.support.works]:
                yield Output(
                    f"{folder}/{section.identifier}.cpp",
                    "adapters/thunks.cpp.mako",
                    view | {"thunks": working},
                )


def _checks(function: Function) -> list[Check]:
    return [
        Check(cpp.condition(rule.holds), rule.result, rule.text.replace("`", ""))
        for rule in function.rules
        if rule.always and rule.holds and rule.result
    ]


def _declarations(sections: dict[Section, list[Thunk]]) -> dict[Section, list[str]]:
    """What the backend must define. Two getters may share a query, which is then declared once."""
    seen: set[str] = set()
    result: dict[Section, list[str]] = {}
    for section, thunks in sections.items():
        for thunk in (thunk for thunk in thunks if thunk.support.works):
            parts: Sequence[Answer | Thunk] = thunk.answers or (thunk,)
            for part in parts:
                if part.support.status is Status.IMPLEMENTED and part.declaration not in seen:
                    seen.add(part.declaration)
                    result.setdefault(section, []).append(part.declaration)
    return result


def _thunk(spec: Spec, backend: Backend, function: Function) -> Thunk:
    support = backend.support[function.name]
    name = names.lower_first(function.name)
    arguments = _arguments(spec, function.params)
    callee = name
    if support.status is Status.SHARED:
        counting = {"retains": "retain", "releases": "release"}
        callee = "shared::" + (
            counting.get(function.params[0].lifetime or "", name) if len(arguments) == 1 else name
        )

    queries, selector = spec.answered_by(function), spec.selector(function)
    subjects = _arguments(spec, spec.subjects(function)) if queries else []
    # What follows the selector is the room, the value and the size; two getters take no room.
    outputs = [param.name for param in function.params[len(spec.subjects(function)) + 1 :]] if queries else []
    return Thunk(
        function=function,
        support=support,
        declaration=f"void {name}({', '.join(argument.declaration for argument in arguments)})",
        call=f"{callee}({', '.join(argument.value for argument in arguments)})",
        answers=[_answer(query, backend.support[query.name], subjects) for query in queries],
        selector=selector.name if selector else "",
        writer_arguments=", ".join(["SIZE_MAX", *outputs][-3:]),
    )


def _answer(query: Query, support: Support, subjects: list[Argument]) -> Answer:
    type = answer_type(query)
    returned = f"std::optional<{type}>" if query.optional else type
    parameters = ", ".join([*(subject.declaration for subject in subjects), f"info::{query.tag}"])
    values = ", ".join([*(subject.value for subject in subjects), f"info::{query.tag}{{}}"])
    # Nothing declares a shared answer's type, so the call fixes it.
    call = (
        f"static_cast<{returned}>(shared::query({values}))"
        if support.status is Status.SHARED
        else f"query({values})"
    )
    return Answer(query, support, type, f"{returned} query({parameters})", call)


def answer_type(query: Query) -> str:
    type = query.type
    if query.caller_allocated:
        return "std::vector<std::vector<uint8_t>>"
    if type.is_string:
        return "std::string"
    if type.extent is not None:
        return f"std::array<{type.element}, {type.extent}>" if type.extent else f"std::vector<{type.element}>"
    return "bool" if str(type) == "ur_bool_t" else str(type)


def _arguments(spec: Spec, params: Sequence[Member]) -> list[Argument]:
    arguments = []
    counts = {param.count for param in params}
    for bundle, group in itertools.groupby(params, key=lambda param: param.bundle):
        if bundle:
            values = ", ".join(argument.value for argument in _unbundled(spec, list(group)))
            arguments.append(Argument(f"const {bundle} &sync", f"{bundle}{{{values}}}"))
        else:
            arguments += [_argument(spec, param, params) for param in group if param.name not in counts]
    return arguments


def _unbundled(spec: Spec, params: Sequence[Member]) -> list[Argument]:
    counts = {param.count for param in params}
    return [_argument(spec, param, params) for param in params if param.name not in counts]


def _argument(spec: Spec, param: Member, siblings: Sequence[Member]) -> Argument:
    type, source = param.type, param.name
    name = names.plain(source)
    if name in RESERVED_WORDS or sum(names.plain(sibling.name) == name for sibling in siblings) > 1:
        name = source
    if type.is_handle:
        owner = spec.handles[type.base].object
        if param.optional:
            return Argument(f"{owner} *{name}", f"asOptional<{owner}>({source})")
        return Argument(f"{owner} &{name}", f"as<{owner}>({source})")
    if param.count:
        element = str(type.element)
        if param.direction == "in":
            element = f"{element}const" if type.element.pointers else f"const {type.base}"
        length = f"{source} ? {param.count} : 0" if param.optional else param.count
        return Argument(f"std::span<{element}> {name}", f"std::span<{element}>({source}, {length})")
    if type.pointers and not param.optional and not type.element.is_value_of(Kind.VOID):
        if param.direction != "in":
            return Argument(type.element.declare(f"&{name}"), f"*{source}")
        if type.element.is_value_of(Kind.RECORD):
            return Argument(f"const {type.base} &{name}", f"*{source}")
    return Argument(type.declare(name), source)
