"""The public headers, and the constants for environment variables."""

from collections.abc import Iterable, Iterator

from generator import layout, names
from generator.model import Enum, Enumerator, Function, Member, Query, Section, Spec
from generator.render import Output


def outputs(spec: Spec) -> Iterator[Output]:
    view = {
        "types": layout.declaration_order(spec),
        "functions_by_section": by_section(spec.functions.values()),
        "member_doc": member_doc,
        "value_doc": value_doc,
        "value_text": value_text,
        "contract": contract,
        "sentinel": sentinel,
    }
    yield Output("include/ur_api.h", "include/ur_api.h.mako", view)
    yield Output("include/ur_ddi.h", "include/ur_ddi.h.mako")
    # A name with a <PART> stands for a family of variables, which its reader spells out.
    options = {
        name: names.lower_first(names.pascal(name.removeprefix("UR_")))
        for name in spec.options
        if "<" not in name
    }
    yield Output("common/options.hpp", "common/options.hpp.mako", {"options": options})


def by_section(functions: Iterable[Function]) -> dict[Section, list[Function]]:
    sections: dict[Section, list[Function]] = {}
    for function in functions:
        sections.setdefault(function.section, []).append(function)
    return sections


def member_traits(member: Member) -> list[str]:
    """What the structured keys of a parameter or field say, as short phrases."""
    traits = (
        member.direction != "in" and member.direction,
        member.optional and "optional",
        member.count and f"`{member.count}` elements",
        member.bytes and f"`{member.bytes}` bytes",
        member.unit and f"in {member.unit}",
        member.tagged_by and f"selected by `{member.tagged_by}`",
        member.when and f"for `{member.when}`",
    )
    return [trait for trait in traits if trait]


def member_doc(member: Member) -> str:
    traits = member_traits(member)
    return f"[{', '.join(traits)}] {member.doc}" if traits else member.doc


def value_doc(value: Enumerator) -> str:
    doc = f"{value.doc} Deprecated: {value.deprecated}" if value.deprecated else value.doc
    if not isinstance(value, Query):
        return doc
    traits = (str(value.type), value.unit and f"in {value.unit}", value.optional and "optional")
    return f"[{', '.join(trait for trait in traits if trait)}] {doc}"


def value_text(owner: Enum, value: Enumerator) -> str:
    return f"{value.value:#x}" if owner.is_flags or value.value >= 0x1000 else str(value.value)


def sentinel(owner: Enum) -> str:
    return f"UR_{names.stem(owner.name).upper()}_FORCE_UINT32"


def thread_safety(function: Function) -> str:
    if not function.exclusive:
        return "Any thread may call this at any time."
    return (
        f"No other thread may use {' or '.join(f'`{name}`' for name in function.exclusive)} during the call."
    )


def contract(function: Function) -> list[str]:
    """The written parts of the contract; the derived rules would only repeat the parameters."""
    written = [rule for rule in function.rules if not rule.subject]
    return [
        *(f"@pre {rule.text}{f' Otherwise: {rule.result}.' if rule.result else ''}" for rule in written),
        *(f"@post {promise.doc}" for promise in function.ensures),
        *([f"@note {thread_safety(function)}"] if function.exclusive else []),
    ]
