"""Compile-time assertions of every value, layout, prototype and slot."""

from collections.abc import Iterator

from generator import layout
from generator.model import Section, Spec
from generator.render import Output
from generator.views.headers import sentinel


def outputs(spec: Spec) -> Iterator[Output]:
    facts: dict[bool, list[str]] = {False: [], True: []}
    for section, fact in _facts(spec):
        facts[section.extension].append(fact)
    yield Output("tests/abi.inc", "tests/abi.inc.mako", {"standard": facts[False], "extensions": facts[True]})


def _facts(spec: Spec) -> Iterator[tuple[Section, str]]:
    for alias in spec.aliases.values():
        yield alias.section, f"TYPE({alias.name}, {alias.type})"
    for handle in spec.handles.values():
        yield handle.section, f"TYPE({handle.name}, struct {handle.name}_ *)"
    for value in spec.enumerators.values():
        yield value.section, f"VALUE({value.name}, {value.value})"
    for owner in spec.enums.values():
        yield owner.section, f"VALUE({sentinel(owner)}, 0x7fffffff)"
        if owner.is_flags:
            yield owner.section, f"TYPE({owner.flags_type}, uint32_t)"
            yield owner.section, f"VALUE({owner.mask_name}, {owner.mask:#x})"
    for name, shape in layout.record_layouts(spec).items():
        record = spec.records[name]
        yield record.section, f"VALUE(sizeof({name}), {shape.size})"
        for field, offset in zip(record.fields, shape.offsets, strict=True):
            yield record.section, f"FIELD({name}, {field.name}, {offset}, {field.type})"
    for callback in spec.callbacks.values():
        params = ", ".join(str(param.type) for param in callback.params) or "void"
        yield callback.section, f"TYPE({callback.name}, {callback.returns} (*)({params}))"
    for function in spec.functions.values():
        params = ", ".join(str(param.type) for param in function.params) or "void"
        yield function.section, f"TYPE(__typeof__({function.name}), ur_result_t({params}))"
        for index, param in enumerate(function.params):
            pointer = param.type.declare("*")
            yield function.section, f"FIELD({function.params_type}, p{param.name}, {index * 8}, {pointer})"
