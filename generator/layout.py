"""Where the C compiler puts each field, and the order in which types can be declared."""

import graphlib
from dataclasses import dataclass

from generator.ctype import SCALAR_SIZES, CType, Kind
from generator.model import Callback, Record, Spec

_POINTER_SIZE = 8
_ENUM_SIZE = 4


@dataclass(frozen=True)
class Layout:
    size: int
    alignment: int
    offsets: tuple[int, ...] = ()


def declaration_order(spec: Spec) -> list[Record | Callback]:
    """Records and callbacks, each after those that it names. Raises graphlib.CycleError."""
    types: dict[str, Record | Callback] = {**spec.records, **spec.callbacks}
    needs = {
        name: [member.type.base for member in type.fields]
        if isinstance(type, Record)
        else [type.returns.base, *(member.type.base for member in type.params)]
        for name, type in types.items()
    }
    return [types[name] for name in graphlib.TopologicalSorter(needs).static_order() if name in types]


def record_layouts(spec: Spec) -> dict[str, Layout]:
    layouts: dict[str, Layout] = {}

    def layout_of(type: CType) -> Layout:
        if type.extent is not None:
            element = layout_of(type.element)
            return Layout(element.size * type.extent, element.alignment)
        if type.is_value_of(Kind.RECORD):
            return layouts[type.base]
        if type.is_value_of(Kind.ENUM, Kind.FLAGS):
            return Layout(_ENUM_SIZE, _ENUM_SIZE)
        name = spec.aliases[type.base].type.base if type.kind is Kind.ALIAS else type.base
        size = _POINTER_SIZE if type.pointers else SCALAR_SIZES.get(name, _POINTER_SIZE)
        return Layout(size, size)

    for record in declaration_order(spec):
        if isinstance(record, Record):
            end, alignment, offsets = 0, 1, []
            for field in map(layout_of, (member.type for member in record.fields)):
                offsets.append(0 if record.is_union else _round_up(end, field.alignment))
                end, alignment = max(end, offsets[-1] + field.size), max(alignment, field.alignment)
            layouts[record.name] = Layout(_round_up(end, alignment), alignment, tuple(offsets))
    return layouts


def _round_up(value: int, multiple: int) -> int:
    return -(-value // multiple) * multiple
