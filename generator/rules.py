"""Derives the rules that follow from a function's parameters, and puts all rules in the order of checking."""

from collections.abc import Iterator
from dataclasses import replace

from generator.ctype import Kind
from generator.expressions import english
from generator.expressions.parse import parse
from generator.model import Function, Member, Rule, RuleKind, Spec, Stage

CONTEXT = "ur_context_handle_t"

_NULL_POINTER = "UR_RESULT_ERROR_INVALID_NULL_POINTER"
_NULL_HANDLE = "UR_RESULT_ERROR_INVALID_NULL_HANDLE"
_ENUMERATION = "UR_RESULT_ERROR_INVALID_ENUMERATION"
_VALUE = "UR_RESULT_ERROR_INVALID_VALUE"
_SIZE = "UR_RESULT_ERROR_INVALID_SIZE"
_CONTEXT = "UR_RESULT_ERROR_INVALID_CONTEXT"
_MEMORY = "UR_RESULT_ERROR_INVALID_MEM_OBJECT"


def derive(spec: Spec, function: Function) -> list[Rule]:
    rules = [rule for param in function.params for rule in _Subject(spec, function, (param,)).rules()]
    return sorted(rules, key=lambda rule: (rule.kind.value, len(rule.subject)))


def in_order(derived: list[Rule], written: list[Rule]) -> tuple[Rule, ...]:
    """By stage. Written rules follow derived ones, except where the derived ones only add to them."""
    adding = [rule for rule in derived if rule.stage in (Stage.BOUNDS, Stage.LATE)]
    leading = [rule for rule in derived if rule.stage not in (Stage.BOUNDS, Stage.LATE)]
    return tuple(sorted([*leading, *written, *adding], key=lambda rule: rule.stage.value))


def usual_stage(kind: RuleKind, result: str | None, uses_info: bool) -> Stage:
    """The stage of a written rule that names none."""
    if kind is not RuleKind.HOLDS:
        return Stage.STATE
    if uses_info:
        return Stage.BOUNDS
    return Stage.POINTERS if result == _NULL_POINTER else Stage.ARGUMENTS


def has_context(spec: Spec, handle: str | None) -> bool:
    """Whether a handle of this type is a context or belongs to one."""
    for _ in spec.handles:
        if handle is None or handle not in spec.handles or handle == CONTEXT:
            break
        handle = spec.handles[handle].parent
    return handle == CONTEXT


def context_source(spec: Spec, function: Function) -> Member | None:
    """The parameter that decides in which context a call takes place."""
    required = (param for param in function.params if param.type.is_handle and not param.optional)
    return next((param for param in required if has_context(spec, param.type.base)), None)


def subject_name(path: tuple[Member, ...]) -> str:
    param, *fields = path
    link = "[]." if param.count else "->" if param.type.pointers else "."
    return link.join([param.name, *(field.name for field in fields)])


class _Subject:
    """A parameter, or a field of a record that a parameter passes."""

    def __init__(self, spec: Spec, function: Function, path: tuple[Member, ...]) -> None:
        self.spec, self.function, self.path = spec, function, path
        self.member = path[-1]
        self.name = subject_name(path)
        self.record = spec.records.get(path[0].type.base)
        self.is_in_array = len(path) > 1 and path[0].count is not None

    def rules(self) -> Iterator[Rule]:
        member, type = self.member, self.member.type
        if member.unchecked or member.name in ("stype", "pNext"):
            return
        if type.is_pointer and not member.optional:
            stage = Stage.LATE if self.is_in_array else Stage.POINTERS
            yield self.holds("not-null", RuleKind.NULL_POINTER, stage, _NULL_POINTER, "{} != NULL")
        if member.memory and member.lifetime != "creates" and len(self.path) == 1:
            yield from self.memory_rules()
        if member.direction == "out":
            return
        if type.is_handle or (member.count and type.element.is_handle):
            yield from self.handle_rules()
        if type.is_value_of(Kind.ENUM, Kind.FLAGS):
            usual = (Stage.LATE if self.is_in_array else Stage.BASIC, _ENUMERATION)
            yield self.holds("known", RuleKind.KNOWN, *self.for_record(*usual), "is_known({})")
        if type.kind is Kind.RECORD and type.pointers <= 1 and len(self.path) == 1:
            yield from self.record_rules()

    def handle_rules(self) -> Iterator[Rule]:
        member, handle = self.member, self.spec.handles[self.member.type.base]
        if member.count and not member.optional:
            form = "all(h != NULL for h in {})"
            yield self.holds("has-no-null", RuleKind.NULL_HANDLE, Stage.LATE, _NULL_HANDLE, form)
        elif not member.optional:
            yield self.holds("not-null", RuleKind.NULL_HANDLE, Stage.BASIC, _NULL_HANDLE, "{} != NULL")

        subject = f"Each handle in `{self.name}`" if member.count else f"`{self.name}`"
        text = f"{subject} must be a `{handle.name}` that has not been released."
        alive = self.rule("alive", RuleKind.ALIVE, Stage.LIFETIME, handle.invalid, text)
        if not self.function.slot and not handle.parent:
            reason = "The call does not pass through the layers."
            alive = replace(alive, kind=RuleKind.UNCHECKED, result=None, unchecked=reason)
        yield alive

        source = context_source(self.spec, self.function)
        if source and source is not member and has_context(self.spec, handle.name):
            text = f"{subject} must belong to {self.context(source)}."
            yield self.rule("same-context", RuleKind.SAME_CONTEXT, Stage.STATE, _CONTEXT, text)

    def memory_rules(self) -> Iterator[Rule]:
        member, source = self.member, context_source(self.spec, self.function)
        is_freed = member.lifetime == "releases"
        if member.bytes:
            text = f"If `{self.name}` points into USM, `{member.bytes}` bytes from there must fit within it."
            yield self.rule("in-allocation", RuleKind.IN_ALLOCATION, Stage.BOUNDS, _SIZE, text)
        text = f"`{self.name}` must not point into USM that has been freed."
        yield self.rule("not-freed", RuleKind.NOT_FREED, Stage.LIFETIME, _MEMORY, text)
        if is_freed:
            text = f"`{self.name}` must be the address that an allocation of USM gave."
            yield self.rule("is-allocation", RuleKind.IS_ALLOCATION, Stage.LIFETIME, _MEMORY, text)
        if source:
            kind = "USM" if is_freed else "device USM"
            text = f"If `{self.name}` points into {kind}, that must belong to {self.context(source)}."
            yield self.rule("same-context", RuleKind.SAME_CONTEXT, Stage.STATE, _CONTEXT, text)

    def record_rules(self) -> Iterator[Rule]:
        record = self.spec.records[self.member.type.base]
        if record.stype:
            text = f"The `stype` of `{self.name}` must be `{record.stype}`, or zero."
            yield self.rule("stype", RuleKind.STYPE, *self.for_record(Stage.LATE, _VALUE), text)
            text = (
                f"The `pNext` chain of `{self.name}` must end, "
                f"and hold only records that extend `{record.name}`."
            )
            yield self.rule("chain", RuleKind.CHAIN, Stage.LATE, _VALUE, text)
        for field in () if record.is_union else record.fields:
            yield from _Subject(self.spec, self.function, (*self.path, field)).rules()

    def for_record(self, stage: Stage, result: str) -> tuple[Stage, str]:
        """A record's own result replaces the usual one, and a descriptor with one is checked early."""
        if not self.record or not self.record.invalid:
            return stage, result
        return Stage.ARGUMENTS if self.record.stype else Stage.LATE, self.record.invalid

    @staticmethod
    def context(source: Member) -> str:
        return f"`{source.name}`" if source.type.base == CONTEXT else f"the context of `{source.name}`"

    def holds(self, suffix: str, kind: RuleKind, stage: Stage, result: str, form: str) -> Rule:
        if self.is_in_array:
            text = f"all({form.format(f'item.{self.member.name}')} for item in {self.path[0].name})"
        else:
            text = form.format(".".join(member.name for member in self.path))
        tree = parse(text, self.spec, self.function.params)
        rule = self.rule(suffix, kind, stage, result, english.sentence(tree))
        return replace(rule, holds=tree, always=kind is not RuleKind.KNOWN)

    def rule(self, suffix: str, kind: RuleKind, stage: Stage, result: str, text: str) -> Rule:
        subject = "-".join(member.name for member in self.path)
        return Rule(
            id=f"{self.function.name}.{subject}-{suffix}",
            kind=kind,
            stage=stage,
            text=text,
            result=result,
            origin=self.member.origin,
            subject=self.path,
        )
