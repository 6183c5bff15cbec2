"""Derives the rules that follow from a function's parameters."""

from collections.abc import Iterator
from dataclasses import replace

from generator.ctype import Kind
from generator.expressions import english
from generator.expressions.parse import parse
from generator.model import Function, Member, Rule, RuleKind, Spec

_NULL_POINTER = "UR_RESULT_ERROR_INVALID_NULL_POINTER"
_NULL_HANDLE = "UR_RESULT_ERROR_INVALID_NULL_HANDLE"
_ENUMERATION = "UR_RESULT_ERROR_INVALID_ENUMERATION"
_VALUE = "UR_RESULT_ERROR_INVALID_VALUE"


def derive(spec: Spec, function: Function) -> list[Rule]:
    rules = [rule for param in function.params for rule in _Subject(spec, function, (param,)).rules()]
    return sorted(rules, key=lambda rule: (rule.kind.value, len(rule.subject)))


class _Subject:
    """A parameter, or a field of a record that a parameter passes."""

    def __init__(self, spec: Spec, function: Function, path: tuple[Member, ...]) -> None:
        self.spec, self.function, self.path = spec, function, path
        self.member = path[-1]
        self.name = path[0].name
        if len(path) > 1:
            self.name += f"{'[]' if path[0].count else ''}{'->' if path[0].type.pointers and not path[0].count else '.'}{path[1].name}"

    def rules(self) -> Iterator[Rule]:
        member, type = self.member, self.member.type
        if member.unchecked or member.name in ("stype", "pNext"):
            return
        if type.is_pointer and not member.optional:
            yield self.holds("not-null", RuleKind.NULL_POINTER, _NULL_POINTER, "{} != NULL")
        if member.direction == "out":
            return
        if type.is_handle and not member.optional:
            yield self.holds("not-null", RuleKind.NULL_HANDLE, _NULL_HANDLE, "{} != NULL")
        is_handle_array = member.count is not None and type.element.is_handle
        if is_handle_array and not member.optional:
            yield self.holds("has-no-null", RuleKind.NULL_HANDLE, _NULL_HANDLE, "all(h != NULL for h in {})")
        if type.is_handle or is_handle_array:
            each = "Each handle in " if is_handle_array else ""
            text = f"{each}`{self.name}` must be a `{type.base}` that has not been released."
            yield self.rule("alive", RuleKind.ALIVE, self.spec.handles[type.base].invalid, text)
        if type.is_value_of(Kind.ENUM, Kind.FLAGS):
            yield self.holds("known", RuleKind.KNOWN, _ENUMERATION, "is_known({})")
        if type.kind is Kind.RECORD and type.pointers <= 1 and len(self.path) == 1:
            yield from self.record_rules()

    def record_rules(self) -> Iterator[Rule]:
        record = self.spec.records[self.member.type.base]
        if record.stype:
            text = f"The `stype` of `{self.name}` must be `{record.stype}`, or zero."
            yield self.rule("stype", RuleKind.STYPE, _VALUE, text)
            text = f"The `pNext` chain of `{self.name}` must end, and hold only records that extend `{record.name}`."
            yield self.rule("chain", RuleKind.CHAIN, _VALUE, text)
        for field in () if record.is_union else record.fields:
            yield from _Subject(self.spec, self.function, (*self.path, field)).rules()

    def holds(self, suffix: str, kind: RuleKind, result: str, form: str) -> Rule:
        param = self.path[0]
        if len(self.path) > 1 and param.count:
            text = f"all({form.format(f'item.{self.member.name}')} for item in {param.name})"
        else:
            text = form.format(".".join(member.name for member in self.path))
        tree = parse(text, self.spec, self.function.params)
        always = kind is not RuleKind.KNOWN
        return replace(self.rule(suffix, kind, result, english.sentence(tree)), holds=tree, always=always)

    def rule(self, suffix: str, kind: RuleKind, result: str, text: str) -> Rule:
        subject = "-".join(member.name for member in self.path)
        id = f"{self.function.name}.{subject}-{suffix}"
        return Rule(id=id, kind=kind, text=text, result=result, origin=self.member.origin, subject=self.path)
