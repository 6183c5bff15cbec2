"""The mock adapter: what each function does follows from its parameters."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator import lifetimes
from generator.ctype import Kind
from generator.expressions import cpp
from generator.expressions.parse import parse
from generator.expressions.tree import assumed_present
from generator.model import Function, Member, Query, Spec
from generator.render import Output


class Behaviour(NamedTuple):
    function: Function
    used: list[str]
    steps: list[str]
    result: str


def outputs(spec: Spec) -> Iterator[Output]:
    yield Output("common/handle_types.hpp", "common/handle_types.hpp.mako")
    yield Output("mock/exports.map", "mock/exports.map.mako")
    asked = {query.enum: None for function in spec.dispatched for query in spec.answered_by(function)}
    queries = {
        name: [(q.name, _form(spec, q)) for q in spec.enums[name].queries if not q.same_as] for name in asked
    }
    mock = _Mock(spec)
    behaviours = [mock.behaviour(function) for function in spec.dispatched]
    yield Output(
        "mock/functions.cpp", "mock/functions.cpp.mako", {"queries": queries, "behaviours": behaviours}
    )


def _form(spec: Spec, query: Query) -> str:
    type = query.type
    if type.is_string:
        return "0, Query::Form::text"
    if type.is_handle:
        return f"0, Query::Form::relative, HandleType::{spec.handles[type.base].object}"
    if query.name.endswith("_REFERENCE_COUNT"):
        return "0, Query::Form::references"
    return "0" if type.extent == 0 else f"sizeof({type})"


class _Mock:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.lifetimes = lifetimes.Lifetimes(spec)
        self.echoes: dict[str, list[tuple[Query, str]]] = {}
        for query in spec.queries.values():
            function, _, argument = (query.equals or "").partition(".")
            self.echoes.setdefault(function, []).append((query, argument))

    def behaviour(self, function: Function) -> Behaviour:
        is_getter = bool(self.spec.answered_by(function))
        steps = [] if is_getter else list(self.steps(function))
        result = self.answer(function) if is_getter else "UR_RESULT_SUCCESS"
        words = set(re.findall(r"(?<![>.\w])\w+", " ".join([*steps, result])))
        return Behaviour(function, [p.name for p in function.params if p.name in words], steps, result)

    def answer(self, function: Function) -> str:
        subjects = self.spec.subjects(function)
        selector, *rest = (param.name for param in function.params[len(subjects) :])
        is_memory = subjects[-1].type.is_pointer
        subject = f"allocationAt({subjects[-1].name})" if is_memory else f"objectOf({subjects[0].name})"
        return f"writeAnswer({subject}, queryOf({selector}), {', '.join(['SIZE_MAX', *rest][-3:])})"

    def steps(self, function: Function) -> Iterator[str]:
        handles = lifetimes.handle_outputs(function)
        totals = [lifetimes.total(function, param) for param in handles if param.count]
        for param in function.params:
            if (
                param.direction == "out"
                and param not in handles
                and (value := _plain_output(param, param in totals))
            ):
                yield f"if ({param.name}) {value}"
        yield "prepare(call);"
        for param in function.params:
            if param in handles:
                room = f" && {param.count} != 0" if param.count else ""
                yield f"if ({param.name}{room}) {{"
                yield from (f"  {line}" for line in self.hand_out(function, param))
                yield "}"
            elif param.memory and param.lifetime == "creates":
                size = cpp.value(parse(param.bytes or "0", self.spec, function.params))
                yield f"allocate({param.name}, {size}, {_parents(function)});"
            elif param.memory and param.lifetime == "releases":
                yield f"deallocate({param.name});"
            elif param.lifetime in ("retains", "releases"):
                yield f"objectOf({param.name}).{'retain' if param.lifetime == 'retains' else 'release'}();"

    def hand_out(self, function: Function, output: Member) -> Iterator[str]:
        type = f"HandleType::{self.spec.handles[output.type.base].object}"
        if self.lifetimes.is_discovered(function, output):
            yield f"Object &object = Object::only({type});"
            if output.lifetime:
                yield "object.retain();"
        elif self.lifetimes.is_part(output):
            yield f"Object &object = objectOf({function.params[0].name}).makePart({type});"
        else:
            yield f"Object &object = *new Object({type}, {_parents(function)});"
            for query, argument in self.echoes.get(function.name, ()):
                getters = (self.spec.functions[name] for name in self.spec.enums[query.enum].getters)
                if not query.type.is_handle and any(
                    g.params[0].type.base == output.type.base for g in getters
                ):
                    yield self.echo(function, query, argument)
        yield f"object.handOut({output.name});"

    def echo(self, function: Function, query: Query, argument: str) -> str:
        node = parse(argument, self.spec, function.params)
        value = cpp.value(node)
        guards = "".join(f"if ({cpp.value(pointer)}) " for pointer in assumed_present(node))
        if query.type.is_string:
            return f'{guards}object.storeBytes("{query.name}", {value}, std::strlen({value}) + 1);'
        if query.type.extent is not None:
            count = getattr(node, "count", None)
            length = cpp.value(count) if count else query.type.extent
            size = f"{length} * sizeof({query.type.element})"
            return f'{guards}object.storeBytes("{query.name}", {value}, {size});'
        return f'{guards}object.store<{query.type}>("{query.name}", {value});'


def _parents(function: Function) -> str:
    """An array gives its first handle, unless it is optional: events must not keep their wait lists alive."""
    inputs = (param for param in lifetimes.handle_inputs(function) if not (param.count and param.optional))
    return "{" + ", ".join(f"{p.count} ? {p.name}[0] : nullptr" if p.count else p.name for p in inputs) + "}"


def _plain_output(param: Member, is_total: bool) -> str | None:
    element = param.type.element
    if param.lifetime or param.bytes or element.is_value_of(Kind.VOID):
        return None
    if param.count:
        return f"std::fill_n({param.name}, {param.count}, 1);"
    if element.is_string:
        return f'*{param.name} = "";'
    if element.is_pointer:
        return f"*{param.name} = &Object::only(HandleType::none);"
    # Native handles are aliases, and programs test them for zero.
    is_native = element.kind is Kind.ALIAS and element.base.endswith("_handle_t")
    return f"*{param.name} = {'1' if is_total or is_native else '{}'};"
