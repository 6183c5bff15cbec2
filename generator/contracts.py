"""Adds rules and result codes to a linked spec, and checks every expression."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from generator import rules
from generator.ctype import RESERVED_WORDS
from generator.diagnostics import Diagnostics, Location, suggestion
from generator.expressions import english
from generator.expressions.parse import ExpressionError, UnknownNameError, parse, parse_hook, parse_value
from generator.expressions.tree import Info, Name, Node, walk
from generator.link import Contract
from generator.model import Change, Enumerator, Function, Member, Query, Rule, RuleKind, Spec, Stage
from generator.yaml_source import Map, located

# What any function may return.
COMMON_RESULTS = (
    "UR_RESULT_SUCCESS",
    "UR_RESULT_ERROR_UNINITIALIZED",
    "UR_RESULT_ERROR_DEVICE_LOST",
    "UR_RESULT_ERROR_ADAPTER_SPECIFIC",
    "UR_RESULT_ERROR_OUT_OF_HOST_MEMORY",
    "UR_RESULT_ERROR_OUT_OF_RESOURCES",
)
_T = TypeVar("_T")
_KINDS = {"holds": RuleKind.HOLDS, "hook": RuleKind.HOOK, "unchecked": RuleKind.UNCHECKED}


def add_contracts(
    spec: Spec, contracts: Mapping[str, Contract], query_bodies: Mapping[str, Map], diagnostics: Diagnostics
) -> Spec:
    linker = _ContractLinker(spec, diagnostics)
    for record in spec.records.values():
        linker.check_sizes(record.fields)
    return replace(
        spec,
        functions={
            name: linker.function(function, contracts[name]) for name, function in spec.functions.items()
        },
        enums={
            name: replace(owner, values=tuple(linker.query(value, query_bodies) for value in owner.values))
            for name, owner in spec.enums.items()
        },
    )


def _is_about(query: Info, params: tuple[Member, ...]) -> bool:
    names = {param.name for param in params}
    return all(node.name in names for node in walk(query) if isinstance(node, Name))


class _ContractLinker:
    def __init__(self, spec: Spec, diagnostics: Diagnostics) -> None:
        self.spec, self.diagnostics = spec, diagnostics
        self.results = {name for name, value in spec.enumerators.items() if value.enum == "ur_result_t"}

    def expression(self, text: str, members: Iterable[Member], where: Location) -> Node | None:
        return self.parsed(parse, text, members, where)

    def parsed(
        self,
        parser: Callable[[str, Spec, Iterable[Member]], _T],
        text: str,
        members: Iterable[Member],
        where: Location,
    ) -> _T | None:
        try:
            return parser(text, self.spec, members)
        except UnknownNameError as error:
            if error.what == "parameter":
                self.diagnostics.report(where, f"{error}{suggestion(error.name, error.known)}")
            else:
                self.diagnostics.unknown(where, error.what, error.name, error.known)
        except ExpressionError as error:
            self.diagnostics.report(where, str(error))
        return None

    def check_sizes(self, members: tuple[Member, ...]) -> None:
        for member in members:
            if member.bytes:
                self.expression(member.bytes, members, member.origin)

    def result(self, name: str, where: Location) -> str:
        if name not in self.results:
            self.diagnostics.unknown(where, "result code", name, self.results)
        return name

    def function(self, function: Function, contract: Contract) -> Function:
        if not contract.complete or any(param.name in RESERVED_WORDS for param in function.params):
            return function
        self.check_sizes(function.params)
        try:
            derived = rules.derive(self.spec, function)
        except ExpressionError as error:
            self.diagnostics.report(function.origin, f"no rules follow from these parameters: {error}")
            derived = []
        bodies = [body for source in contract.sources for body in source.get("requires", ())]
        found = rules.in_order(derived, self.written(function, bodies))
        listed = [self.result(*entry) for source in contract.sources for entry in located(source, "results")]
        results = dict.fromkeys([*COMMON_RESULTS, *(rule.result for rule in found if rule.result), *listed])
        return replace(function, rules=found, results=tuple(results))

    def written(self, function: Function, bodies: list[Map]) -> list[Rule]:
        ordered: list[Map] = []
        for body in bodies:
            ids = [earlier["id"] for earlier in ordered]
            if "before" in body and body["before"] not in ids:
                self.diagnostics.unknown(body.at("before"), "earlier rule", body["before"], ids)
            ordered.insert(ids.index(body["before"]) if body.get("before") in ids else len(ids), body)
        return [rule for body in ordered if (rule := self.rule(function, body))]

    def rule(self, function: Function, body: Map) -> Rule | None:
        kinds = [kind for key, kind in _KINDS.items() if key in body]
        if len(kinds) != 1:
            self.diagnostics.report(
                body.origin, "a rule needs exactly one of 'holds', 'hook' and 'unchecked'"
            )
            return None
        (kind,) = kinds
        if kind is not RuleKind.UNCHECKED and "else" not in body:
            self.diagnostics.report(body.origin, "a checked rule needs 'else', the result when it is broken")
        if kind is RuleKind.HOOK and "doc" not in body:
            self.diagnostics.report(body.origin, "a hook needs a 'doc' that states the rule")
        params = function.params
        tree = self.expression(body["holds"], params, body.at("holds")) if "holds" in body else None
        hook = self.parsed(parse_hook, body["hook"], params, body.at("hook")) if "hook" in body else None
        if kind is not RuleKind.UNCHECKED and not (tree or hook):
            return None
        queries = [node for node in walk(tree) if isinstance(node, Info)] if tree else []
        if body.get("always") and (tree is None or queries):
            self.diagnostics.report(body.at("always"), "'always' needs a 'holds' that does not use info")
        if body.get("always") and body.get("except_for_sycl"):
            self.diagnostics.report(
                body.at("except_for_sycl"), "adapters cannot spare SYCL a rule that they 'always' check"
            )
        if any(query.type.extent == 0 or not _is_about(query, params) for query in queries):
            message = "only a hook can use a query of variable length, or one about an element"
            self.diagnostics.report(body.at("holds"), message)
        stage = rules.usual_stage(kind, body.get("else"), bool(queries))
        return Rule(
            id=f"{function.name}.{body['id']}",
            kind=kind,
            stage=Stage[body["stage"].upper()] if "stage" in body else stage,
            text=body.get("doc", "").strip()
            or (english.sentence(tree) if tree else body.get("unchecked", "")),
            origin=body.origin,
            result=self.result(body["else"], body.at("else")) if "else" in body else None,
            holds=tree,
            hook=hook[0] if hook else None,
            hook_arguments=hook[1] if hook else (),
            unchecked=body.get("unchecked"),
            always=body.get("always", False),
            except_for_sycl=body.get("except_for_sycl", False),
            violate=tuple(tuple(self.changes(*entry, params)) for entry in located(body, "violate")),
        )

    def changes(self, violation: Map, where: Location, params: tuple[Member, ...]) -> Iterator[Change]:
        for name, text in violation.items():
            target = self.expression(name, params, where)
            value = self.parsed(parse_value, "NULL" if text is None else str(text), params, where)
            if target and value:
                yield Change(target, value)

    def query(self, query: Enumerator, bodies: Mapping[str, Map]) -> Enumerator:
        if not isinstance(query, Query):
            return query
        body = bodies[query.name]
        if query.equals:
            name, _, argument = query.equals.partition(".")
            if function := self.spec.functions.get(name):
                self.expression(argument, function.params, body.at("equals"))
            else:
                self.diagnostics.unknown(body.at("equals"), "function", name, self.spec.functions)
        if "holds" not in body:
            return query
        getters = filter(None, map(self.spec.functions.get, self.spec.enums[query.enum].getters))
        subjects = next((self.spec.subjects(getter) for getter in getters if self.spec.selector(getter)), ())
        value = Member(name="value", type=query.type, doc=query.doc, origin=query.origin)
        return replace(query, holds=self.expression(body["holds"], (value, *subjects), body.at("holds")))
