"""For the validation tests: a valid call of every function, and the changes that break each rule."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator import rules
from generator.ctype import Kind
from generator.expressions import cpp
from generator.expressions.tree import Element, Field, walk
from generator.model import Change, Function, Member, Rule, RuleKind, Spec, Stage
from generator.render import Output


@dataclass(frozen=True)
class Trial:
    function: Function
    # The statements that make each argument valid.
    arguments: list[str]
    # Each rule with the statements of each of its violations.
    rules: list[tuple[Rule, list[str]]]


def outputs(spec: Spec) -> Iterator[Output]:
    trials = [
        Trial(
            function,
            [line for param in function.params if (line := _valid_argument(spec, function, param))],
            [(rule, list(_violations(spec, rule))) for rule in function.rules],
        )
        for function in spec.functions.values()
        if function.rules
    ]
    records = {
        record.name: [
            line for field in record.fields if (line := _valid_field(field, record.fields, record.stype))
        ]
        for record in spec.records.values()
        if not record.is_union
    }
    view = {"trials": trials, "records": records, "needs_history": (Stage.LIFETIME, Stage.STATE)}
    yield Output("tests/validation/trials.cpp", "tests/validation/trials.cpp.mako", view)


def _valid(member: Member, siblings: tuple[Member, ...], name: str) -> str | None:
    """None where zero is right."""
    type = member.type
    if any(sibling.count == member.name for sibling in siblings):
        return f"{name} = 1;"
    if member.memory and member.lifetime != "creates":
        return f"{name} = attempt.world.{'newUsm' if member.lifetime else 'usm'}();"
    if member.lifetime == "releases":
        return f"attempt.renew({name});"
    if member.direction == "out":
        return f"attempt.provideRoom({name});"
    is_opaque = type.element.is_value_of(Kind.VOID) and member.optional
    is_number = type.is_value_of(Kind.SCALAR, Kind.ALIAS, Kind.FLAGS)
    return None if is_opaque or is_number or type.extent or member.tagged_by else f"fill(attempt, {name});"


def _valid_argument(spec: Spec, function: Function, param: Member) -> str | None:
    valid = _valid(param, function.params, param.name)
    if not valid and param.type.base == "size_t":
        return f"{param.name} = {'roomSize' if spec.answered_by(function) else 'usualSize'};"
    return valid


def _valid_field(field: Member, siblings: tuple[Member, ...], stype: str | None) -> str | None:
    if field.name == "stype":
        return f"record.stype = {stype};" if stype else None
    return _valid(field, siblings, f"record.{field.name}")


def _violations(spec: Spec, rule: Rule) -> Iterator[str]:
    if not rule.subject:
        yield from (" ".join(map(_change, changes)) for changes in rule.violate)
        return
    param, member = rule.subject[0], rule.subject[-1]
    target, guards = param.name, []
    if member is not param:
        target += f"{'->' if param.type.pointers else '.'}{member.name}"
        guards += [param.name] if param.type.pointers else []
    if member.count and member.type.kind is Kind.HANDLE and rule.kind is not RuleKind.NULL_POINTER:
        guards.append(target)
        target += "[0]"
    elif rule.kind in (RuleKind.STYPE, RuleKind.CHAIN):
        guards += [target] if param.type.pointers else []
        target += (
            f"{'->' if param.type.pointers else '.'}{'stype' if rule.kind is RuleKind.STYPE else 'pNext'}"
        )
    scope = "".join(f"if ({guard}) " for guard in guards)
    if rule.kind is RuleKind.IN_ALLOCATION:
        # A valid call's box has one byte, which fits anywhere.
        params = spec.functions[rule.id.partition(".")[0]].params
        scope = "".join(f"{p.name}.width = 2; " for p in params if p.type.base == "ur_rect_region_t") + scope
    yield from (f"{scope}assign({target}, {value});" for value in _bad_values(spec, rule))


def _bad_values(spec: Spec, rule: Rule) -> list[str]:
    member = rule.subject[-1]
    handle = spec.handles.get(member.type.base)
    type = f"HandleType::{handle.object}" if handle else ""
    match rule.kind:
        case RuleKind.NULL_POINTER | RuleKind.NULL_HANDLE:
            return ["nullptr"]
        case RuleKind.KNOWN if member.type.kind is Kind.FLAGS:
            return [spec.enum_of(member.type).mask_name]
        case RuleKind.KNOWN | RuleKind.STYPE:
            return ["unknownEnumerator"]
        case RuleKind.CHAIN:
            return ["&endlessChain", "&strangerInChain"]
        case RuleKind.ALIVE if rules.has_context(spec, member.type.base):
            return [f"attempt.world.unlike({type})", f"attempt.world.released({type})"]
        case RuleKind.ALIVE:
            return [f"attempt.world.unlike({type})"]
        case RuleKind.SAME_CONTEXT:
            return [f"attempt.world.foreign({type})" if handle else "attempt.world.foreignUsm()"]
        case RuleKind.IN_ALLOCATION:
            return ["attempt.world.usm() + roomSize - 1"]
        case RuleKind.NOT_FREED:
            return ["attempt.world.freedUsm()"]
        case RuleKind.IS_ALLOCATION:
            return ["attempt.world.usm() + 1", "attempt.room()"]
    return []


def _change(change: Change) -> str:
    """The guards let changes combine, although one may set to null what another writes through."""
    owners = (
        n.record if isinstance(n, Field) else n.array
        for n in walk(change.target)
        if isinstance(n, Field | Element)
    )
    scope = "".join(f"if ({cpp.value(owner)}) " for owner in owners if owner.type.pointers)
    value = f"{change.value}(attempt.world)" if isinstance(change.value, str) else cpp.value(change.value)
    return f"{scope}assign({cpp.value(change.target)}, {value});"
