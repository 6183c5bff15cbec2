"""The loader's entry points, dispatch functions, table layouts and export map."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator import names
from generator.expressions import cpp
from generator.model import Function, Spec, Table
from generator.render import Output
from generator.views.printer import printers


@dataclass(frozen=True)
class Route:
    """The handle whose table serves a call."""

    handle: str
    # Whether the call has that handle.
    present: str


def outputs(spec: Spec) -> Iterator[Output]:
    own = [function for function in spec.functions.values() if not function.slot]
    view = {"own": own, "local_name": local_name, "route": route, "null_checks": null_checks}
    yield Output("loader/functions.hpp", "loader/functions.hpp.mako", view)
    yield Output("loader/entry_points.cpp", "loader/entry_points.cpp.mako", view)
    yield Output("loader/dispatch.cpp", "loader/dispatch.cpp.mako", view)
    yield Output(
        "loader/tables.hpp",
        "loader/tables.hpp.mako",
        {"first_slots": first_slots(spec), "backends": named_backends(spec)},
    )
    yield Output("tests/loader/api.hpp", "tests/loader/api.hpp.mako", view)
    symbols = {
        **{table.getter: False for table in spec.abi.tables},
        **{function.name: function.section.extension for function in spec.functions.values()},
        **{printer.name: printer.is_extension for printer in printers(spec)},
    }
    yield Output("loader/exports.map", "loader/exports.map.mako", {"is_extension": symbols})


def local_name(function: Function) -> str:
    return names.lower_first(function.name)


def route(function: Function) -> Route | None:
    """The first required handle, or the first element of the first required array of handles."""
    for param in function.params:
        if param.optional or param.direction == "out":
            continue
        if param.type.is_handle:
            return Route(param.name, param.name)
        if param.count and param.type.element.is_handle:
            return Route(f"{param.name}[0]", f"{param.name} && {param.count} != 0 && {param.name}[0]")
    return None


def null_checks(function: Function) -> list[tuple[str, str]]:
    """The condition and the result of each rule that holds even without validation."""
    return [
        (cpp.condition(rule.holds), rule.result)
        for rule in function.rules
        if rule.always and rule.holds and rule.result
    ]


def first_slots(spec: Spec) -> list[tuple[Table, int]]:
    rows, start = [], 0
    for table in spec.abi.all_tables:
        rows.append((table, start))
        start += len(table.slots)
    return rows


def named_backends(spec: Spec) -> dict[str, str]:
    """Each backend's enumerator, by its name in selectors and file names. Zero is the unknown backend."""
    values = spec.enums["ur_backend_t"].values
    named = {value.name.removeprefix("UR_BACKEND_").lower(): value.name for value in values if value.value}
    return named | {backend.name: backend.enumerator for backend in spec.backends}
