"""The validation layer: each function's checks, and the tracking of its handles and USM."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generator import lifetimes, rules
from generator.ctype import Kind
from generator.expressions import cpp
from generator.expressions.parse import parse
from generator.expressions.tree import Element, Field, Info, Name, Node, Quantifier, walk
from generator.model import Function, Member, Record, Rule, RuleKind, Spec, Stage
from generator.render import Output

_NATIVE_HANDLE = "ur_native_handle_t"
_SUCCESS = "result == UR_RESULT_SUCCESS"
_SETTINGS = {Stage.BOUNDS: "bounds", Stage.LIFETIME: "lifetime"}

# The id without the function, the text, the result, and the parameters that the rule reads through.
Row = tuple[str, str, str | None, int]


class Checked(NamedTuple):
    function: Function
    before: list[str]
    # Each setting with the checks that it turns on.
    groups: list[tuple[str, list[str]]]
    passing: list[str]
    after: list[str]


def outputs(spec: Spec) -> Iterator[Output]:
    rows: dict[Row, int] = {}
    kinds = lifetimes.Lifetimes(spec)
    functions = [_Writer(spec, kinds, function, rows).checked() for function in spec.dispatched]
    extensions = {r.stype: _heads(spec, r) for r in spec.records.values() if r.stype and _heads(spec, r)}
    view = {"rows": rows, "functions": functions, "extensions": extensions}
    yield Output("layers/validation/functions.cpp", "layers/validation/functions.cpp.mako", view)

    hooks = (rule for function in spec.dispatched for rule in function.rules if rule.hook)
    declarations = dict.fromkeys(
        f"bool {rule.hook}({', '.join(['Check', *map(_hook_type, rule.hook_arguments)])})" for rule in hooks
    )
    yield Output(
        "layers/validation/hooks.hpp", "layers/validation/hooks.hpp.mako", {"declarations": declarations}
    )


def _heads(spec: Spec, record: Record) -> list[str]:
    """The stypes of the records that this one extends, directly or through another."""
    names = list(record.extends)
    for name in names:
        names += [head for head in spec.records[name].extends if head not in names]
    return [stype for name in names if (stype := spec.records[name].stype)]


def _count(node: Node) -> Node | None:
    return node.count if isinstance(node, Name | Field) else None


def _hook_type(argument: Node) -> str:
    if _count(argument):
        return f"std::span<{replace(argument.type.element, const=True)}>"
    return str(replace(argument.type, const=argument.type.pointers > 0))


def _hook_argument(argument: Node) -> str:
    count = _count(argument)
    return f"listOf({cpp.value(argument)}, {cpp.value(count)})" if count else cpp.value(argument)


def _read_through(rule: Rule) -> set[str]:
    """The parameters whose memory the check reads."""
    if rule.subject and not rule.holds:
        return {rule.subject[0].name}
    targets: list[Node | None] = [argument for argument in rule.hook_arguments if _count(argument)]
    for node in walk(rule.holds) if rule.holds else ():
        match node:
            case Field(record=target) | Element(array=target):
                targets.append(target)
            case Quantifier():
                targets.append(node.array)
    return {target.name for target in targets if isinstance(target, Name)}


class _Writer:
    def __init__(
        self, spec: Spec, kinds: lifetimes.Lifetimes, function: Function, rows: dict[Row, int]
    ) -> None:
        self.spec, self.kinds, self.function, self.rows = spec, kinds, function, rows
        source = rules.context_source(spec, function)
        self.source = source.name if source else "{}"

    def checked(self) -> Checked:
        active = [
            rule for rule in self.function.rules if rule.result and not self.is_checked_on_release(rule)
        ]
        groups = itertools.groupby(active, key=lambda rule: _SETTINGS.get(rule.stage, "parameters"))
        return Checked(
            self.function,
            before=[f"if ({p.name}) *{p.name} = nullptr;" for p in self.function.params if p.cleared],
            groups=[(setting, [self.statement(rule) for rule in group]) for setting, group in groups],
            passing=list(self.passing()),
            after=list(self.after()),
        )

    @staticmethod
    def is_checked_on_release(rule: Rule) -> bool:
        """Checking and giving up are one step, so that only one of two racing releases succeeds."""
        return rule.kind in (RuleKind.ALIVE, RuleKind.NOT_FREED) and rule.subject[-1].lifetime == "releases"

    def check(self, rule: Rule) -> str:
        read = _read_through(rule)
        mask = sum(
            1 << i for i, p in enumerate(self.function.params[:32]) if p.name in read and p.type.pointers
        )
        row = (rule.id.partition(".")[2], rule.text.replace("`", ""), rule.result, mask)
        return f"Check{{call, rules[{self.rows.setdefault(row, len(self.rows))}]}}"

    def statement(self, rule: Rule) -> str:
        return ("if (!settings.servesSycl) " if rule.except_for_sycl else "") + self.refusal(rule)

    def refusal(self, rule: Rule) -> str:
        check = self.check(rule)
        if rule.holds:
            return self.expression(rule.holds, check)
        if rule.hook:
            scope, test = "", f"{rule.hook}({', '.join([check, *map(_hook_argument, rule.hook_arguments)])})"
        else:
            scope, subject = self.reach(rule.subject)
            test = self.test(rule, check, subject)
        return f"{scope}if (!{test}) return {rule.result};"

    def expression(self, holds: Node, check: str) -> str:
        """Queries are asked first, and no answer means no breach."""
        answers: dict[str, tuple[str, str]] = {}

        def info(node: Info, arguments: list[str]) -> str:
            slot = self.spec.functions[node.getter].slot
            assert slot is not None
            type = f"std::array<{node.type.element}, {node.type.extent}>" if node.type.extent else node.type
            asking = f"ask<{type}>(below.{slot.path}, {', '.join(arguments)}, {node.query})"
            return f"(*{answers.setdefault(asking, (f'answer{len(answers)}', node.query))[0]})"

        condition = cpp.condition(holds, info)
        scope = "".join(f"if (const auto {name} = {asking}) " for asking, (name, _) in answers.items())
        shown = [f'"{query} is ", *{name}' for name, query in answers.values() if self.is_number(query)]
        detail = f"""concat({', "; ", '.join(shown)})""" if shown else ""
        return f"{scope}if (!({condition})) return {check}.refuse({detail});"

    def is_number(self, query: str) -> bool:
        return self.spec.queries[query].type.is_value_of(Kind.SCALAR, Kind.ALIAS)

    @staticmethod
    def reach(path: tuple[Member, ...]) -> tuple[str, str]:
        """The loops and tests that lead to each value of a subject, and the value."""
        param, member = path[0], path[-1]
        scope, owner = "", ""
        if param.count:
            scope = f"for (const auto &item : listOf({param.name}, {param.count})) "
            owner = "item."
            if member is param:
                return scope, "&item" if param.type.kind is Kind.RECORD else "item"
        elif param.type.kind is Kind.RECORD and param.type.pointers:
            scope, owner = f"if ({param.name}) ", f"{param.name}->"
        elif param.type.kind is Kind.RECORD:
            owner = f"{param.name}."
            if member is param:
                return scope, f"&{param.name}"
        if member is param:
            return scope, param.name
        if member.count:
            return (
                f"{scope}for (const auto &each : listOf({owner}{member.name}, {owner}{member.count})) ",
                "each",
            )
        return scope, owner + member.name

    def test(self, rule: Rule, check: str, subject: str) -> str:
        member = rule.subject[-1]
        match rule.kind:
            case RuleKind.STYPE | RuleKind.CHAIN:
                name = "hasStype" if rule.kind is RuleKind.STYPE else "hasValidChain"
                return f"{name}({check}, {subject}, {self.spec.records[member.type.base].stype})"
            case RuleKind.ALIVE:
                return f"isAlive({check}, {subject})"
            case RuleKind.IN_ALLOCATION:
                return f"isInAllocation({check}, {subject}, {self.size(member)})"
            case RuleKind.NOT_FREED:
                # A pointer that comes with no size and is not read at once may be the end of a range.
                return f"isNotFreed({check}, {subject}, {str(member.optional and not member.bytes).lower()})"
            case RuleKind.IS_ALLOCATION:
                return f"isAllocationStart({check}, {subject}, {self.source})"
            case RuleKind.SAME_CONTEXT if member.memory:
                any_kind = str(member.lifetime == "releases").lower()
                return f"isMemoryInContextOf({check}, {subject}, {self.source}, {any_kind})"
        assert rule.kind is RuleKind.SAME_CONTEXT
        return f"isInContextOf({check}, {subject}, {self.source})"

    def size(self, member: Member) -> str:
        return cpp.value(parse(member.bytes or "0", self.spec, self.function.params))

    def handle_answers(self) -> dict[str, str]:
        """The queries that give handles, with the type of each."""
        queries = (
            q for q in self.spec.answered_by(self.function) if q.type.kind is Kind.HANDLE and not q.same_as
        )
        return {query.name: self.spec.handles[query.type.base].object for query in queries}

    def passing(self) -> Iterator[str]:
        for rule in filter(self.is_checked_on_release, self.function.rules):
            name = rule.subject[-1].name
            if rule.kind is RuleKind.ALIVE:
                yield f"const bool wasOwned = trackRelease({self.check(rule)}, {name});"
                yield f"if (!wasOwned && settings.lifetime) return {rule.result};"
            else:
                yield f"if (!trackFree({self.check(rule)}, {name})) return {rule.result};"
        # The layer must know how much was written, even if the caller does not care.
        sizes = [
            lifetimes.total(self.function, p) for p in lifetimes.handle_outputs(self.function) if p.count
        ]
        for size in [*sizes, *([self.function.params[-1]] if self.handle_answers() else [])]:
            yield f"{size.type.element.declare('ownTotal')} = 0;"
            yield f"if (!{size.name}) {size.name} = &ownTotal;"

    def after(self) -> Iterator[str]:
        function = self.function
        for param in function.params:
            name = param.name
            if param.lifetime == "releases" and param.memory:
                yield f"finishFree({name}, result);"
            elif param.lifetime == "releases" and not param.unchecked:
                yield f"if (result != UR_RESULT_SUCCESS && wasOwned) trackRetain({name});"
            elif param.lifetime == "retains":
                yield f"if ({_SUCCESS}) trackRetain({name});"
            elif param.lifetime == "creates" and param.memory:
                arguments = f"*{name}, {self.size(param)}, {self.source}, {self.is_plain()}"
                yield f"if ({_SUCCESS} && {name}) trackAllocation(call, {arguments});"
            elif param.direction == "out" and param.type.base == _NATIVE_HANDLE:
                yield f"if ({_SUCCESS}) trackExport({function.params[0].name});"
        yield from map(self.track_output, lifetimes.handle_outputs(function))
        if answers := self.handle_answers():
            selector, room, value, size = (p.name for p in self.getter_tail())
            yield f"if ({_SUCCESS} && {value}) switch ({selector}) {{"
            for query, type in answers.items():
                written = f"std::min<size_t>({room}, *{size})" if room != value else f"*{size}"
                arguments = f"{function.params[0].name}, HandleType::{type}, {value}, {written}"
                yield f"  case {query}: trackAnswer(call, {arguments}); break;"
            yield "  default: break;"
            yield "}"

    def getter_tail(self) -> list[Member]:
        """The selector, the room, the value and the size. A getter that takes no room has the value twice."""
        selector, *rest = self.function.params[len(self.spec.subjects(self.function)) :]
        return [selector, rest[0], *rest[-2:]]

    def is_plain(self) -> str:
        """Whether the memory comes straight from a context, with no pool or queue."""
        types = {p.name: p.type.base for p in lifetimes.handle_inputs(self.function)}
        others = [
            n for n, type in types.items() if type != rules.CONTEXT and rules.has_context(self.spec, type)
        ]
        return " && ".join(f"!{name}" for name in others) or "true"

    def track_output(self, output: Member) -> str:
        name, function = output.name, self.function
        is_imported = any(p.type.base == _NATIVE_HANDLE and p.direction == "in" for p in function.params)
        origin = "imported" if is_imported else "made"
        if output.lifetime != "creates":
            origin = "lent"
        elif self.kinds.is_part(output):
            origin = "part"
        elif self.kinds.is_discovered(function, output) and self.spec.handles[output.type.base].parent:
            origin = "discovered"
        if output.count:
            count = f"std::min({output.count}, *{lifetimes.total(function, output).name})"
            scope, handle = f"if ({_SUCCESS}) for (const auto handle : listOf({name}, {count}))", "handle"
        else:
            scope, handle = f"if ({name})" if output.cleared else f"if ({_SUCCESS} && {name})", f"*{name}"
        return f"{scope} trackHandle(call, {handle}, Origin::{origin}, {self.source});"
