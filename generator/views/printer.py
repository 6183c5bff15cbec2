"""ur_print.h, and the tables that describe every type to runtime/print."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator import names
from generator.ctype import CType, Kind
from generator.model import Enum, Function, Member, Record, Spec
from generator.render import Output


@dataclass(frozen=True)
class Printer:
    """An exported urPrint function."""

    name: str
    type: str
    # The type's description in namespace print::types.
    description: str
    by_pointer: bool
    is_extension: bool

    @property
    def signature(self) -> str:
        value = f"const {self.type} *value" if self.by_pointer else f"{self.type} value"
        return f"{value}, char *buffer, const size_t size, size_t *needed"


def outputs(spec: Spec) -> Iterator[Output]:
    view = {"printers": printers(spec)}
    yield Output("include/ur_print.h", "include/ur_print.h.mako", view)
    yield Output("print/exports.cpp", "print/exports.cpp.mako", view)
    yield Output("print/print.hpp", "print/print.hpp.mako", {"stem": names.stem})
    tables = _Tables(spec)
    yield Output("print/types.cpp", "print/types.cpp.mako", {"stem": names.stem, "tables": tables})


def printers(spec: Spec) -> list[Printer]:
    """All of them except urPrintFunctionParams, which takes any function's parameters."""

    def printer(named_after: str, type: str, source: Enum | Record | Function) -> Printer:
        words = (
            f"_{word}" if word[0].isdigit() else word.capitalize()
            for word in names.stem(named_after).split("_")
        )
        by_pointer = isinstance(source, Function)
        return Printer(
            f"urPrint{''.join(words)}", type, names.stem(type), by_pointer, source.section.extension
        )

    return [
        *(printer(e.flags_type if e.is_flags else e.name, e.name, e) for e in spec.enums.values()),
        *(
            printer(record.name, record.name, record)
            for record in spec.records.values()
            if not record.is_union
        ),
        *(printer(f.params_type, f.params_type, f) for f in spec.functions.values()),
    ]


class _Tables:
    """Writes the rows of the tables; runtime/print/reflection.hpp defines their columns."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec

    def shape(self, type: CType) -> str:
        match type.kind:
            case Kind.ENUM | Kind.FLAGS:
                description = names.stem(self.spec.enum_of(type).name)
            case Kind.RECORD:
                description = names.stem(type.base)
            case Kind.VOID:
                description = "nothing"
            case Kind.HANDLE | Kind.CALLBACK:
                description = "address"
            case _:
                scalar = self.spec.aliases[type.base].type.base if type.kind is Kind.ALIAS else type.base
                description = {"char": "character", "uintptr_t": "address"}.get(scalar, f"number<{scalar}>")
        extent = "" if type.extent is None else f", {type.extent or 'anyLength'}"
        return f"{{&types::{description}, {type.pointers}{extent}}}"

    def member(self, owner: Record | Function, member: Member) -> str:
        siblings = owner.fields if isinstance(owner, Record) else owner.params
        index = {sibling.name: number for number, sibling in enumerate(siblings)}
        place = (
            f"offsetof({owner.name}, {member.name})"
            if isinstance(owner, Record)
            else f"{index[member.name]} * sizeof(void *)"
        )
        selector = self.spec.selector(owner) if isinstance(owner, Function) else None
        role = ""
        if member.count:
            role = f", Role::Array, {index[member.count]}"
        elif member.tagged_by:
            role = f", Role::Tagged, {index[member.tagged_by]}"
        elif member.when:
            role = f", Role::Alternative, {member.when}"
        elif member.name == "pNext":
            role = ", Role::Chain"
        elif selector and member.type.base == "void" and member.bytes in index:
            role = f", Role::Answer, {index[selector.name]}, {index[member.bytes]}"
        is_output = str(member.direction == "out").lower()
        return f'{{"{member.name}", {self.shape(member.type)}, {place}, {is_output}{role}}}'
