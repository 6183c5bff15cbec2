"""The generated part of the conformance suite: query tests, probes, postconditions and manifests."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.ctype import Kind
from generator.expressions import cpp
from generator.expressions.tree import Info
from generator.model import Backend, Function, Member, Query, Spec, Status
from generator.render import Output

_FOLDER = "tests/conformance"


@dataclass(frozen=True)
class Getter:
    function: Function
    selector: Member
    subjects: tuple[Member, ...]
    # Two getters take no size, so they cannot refuse too little room.
    takes_room: bool

    @property
    def arguments(self) -> str:
        return ", ".join(subject.name for subject in self.subjects)


@dataclass(frozen=True)
class QueryTest:
    query: Query
    getter: Getter
    type: str
    # The initialisers of its `Shape`.
    shape: dict[str, str]
    holds: str | None


def outputs(spec: Spec) -> Iterator[Output]:
    getters = _getters(spec)
    view = {
        "getters": list(getters.values()),
        "tests": [_query_test(spec, query, getters) for query in spec.queries.values() if asked(spec, query)],
        "counters": _counters(spec),
        "stand_in": _stand_in,
    }
    for name in ("api.hpp", "queries.cpp", "probes.cpp", "postconditions.cpp"):
        yield Output(f"{_FOLDER}/{name}", f"{_FOLDER}/{name}.mako", view)
    for backend in spec.backends:
        yield Output(
            f"{_FOLDER}/manifests/{backend.name}.txt",
            f"{_FOLDER}/manifest.txt.mako",
            {"groups": _declared(backend)},
        )


def asked(spec: Spec, query: Query) -> bool:
    """Whether any function answers the query."""
    return bool(spec.enums[query.enum].getters)


def _getters(spec: Spec) -> dict[str, Getter]:
    getters = {}
    for function in spec.functions.values():
        if spec.answered_by(function) and (selector := spec.selector(function)):
            subjects = spec.subjects(function)
            getters[function.name] = Getter(
                function, selector, subjects, takes_room=len(function.params) - len(subjects) == 4
            )
    return getters


def _query_test(spec: Spec, query: Query, getters: dict[str, Getter]) -> QueryTest:
    # Where a stable and an experimental getter share their queries, each answers its own kind.
    candidates = [getters[name] for name in spec.enums[query.enum].getters]
    matching = (one for one in candidates if one.function.section.experimental == query.name.endswith("_EXP"))
    getter = next(matching, candidates[0])

    def ask(info: Info, arguments: list[str]) -> str:
        return f"info<{info.query}>({', '.join(arguments)})"

    holds = cpp.condition(query.holds, ask) if query.holds else None
    return QueryTest(query, getter, _answer_type(query), _shape(spec, query, getter), holds)


def _answer_type(query: Query) -> str:
    type = query.type
    if type.is_string:
        return "std::string"
    if type.extent is not None:
        return f"std::array<{type.element}, {type.extent}>" if type.extent else f"std::vector<{type.element}>"
    return str(type)


def _shape(spec: Spec, query: Query, getter: Getter) -> dict[str, str]:
    element = query.type.element if query.type.extent is not None else query.type
    shape = {
        "elementSize": f"sizeof({element})",
        "count": str(1 if query.type.extent is None else query.type.extent),
    }
    switches = {
        "isString": query.type.is_string,
        "isBool": element.base == "ur_bool_t",
        "isOptional": query.optional,
        "isCallerAllocated": query.caller_allocated,
        "ignoresRoom": not getter.takes_room,
    }
    shape |= {name: "true" for name, value in switches.items() if value}
    if element.is_value_of(Kind.FLAGS):
        shape["unknownBits"] = spec.enum_of(element).mask_name
    if element.is_value_of(Kind.ENUM):
        shape["enumerators"] = "{" + ", ".join(value.name for value in spec.enum_of(element).values) + "}"
    if query.equals:
        shape["equals"] = f'"{query.equals}"'
    return shape


def _counters(spec: Spec) -> list[tuple[str, Function]]:
    """The functions that only retain or release a handle, each with its verb."""
    return [
        (function.params[0].lifetime or "", function)
        for function in spec.functions.values()
        if len(function.params) == 1 and function.params[0].lifetime in ("retains", "releases")
    ]


def _stand_in(param: Member) -> str:
    """An argument that gets a call through the loader and into the adapter."""
    if param.type.is_handle:
        return f"static_cast<{param.type}>(handle)"
    if param.type.is_pointer:
        return f"reinterpret_cast<{param.type}>(memory)" if str(param.type) != "void *" else "memory"
    return "1" if param.type.kind is Kind.SCALAR else "{}"


def _declared(backend: Backend) -> dict[str, list[str]]:
    """The manifest's gaps, under the headings of an expectation file. What is `todo` excuses nothing."""
    groups: dict[str, list[str]] = {}
    for name, support in backend.support.items():
        if support.status is Status.UNSUPPORTED:
            groups.setdefault(f"unsupported: {support.reason}", []).append(name)
        elif support.status is Status.ZERO:
            groups.setdefault("zero: The backend lacks the feature.", []).append(name)
    return groups
