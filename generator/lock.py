"""The ABI lock: every released value, layout, prototype and slot, as one `name: fact` line each."""

from collections.abc import Iterator
from pathlib import Path

from generator import layout
from generator.diagnostics import Diagnostics, Location
from generator.documents import ABI
from generator.model import Member, Spec

FILE = f"{ABI}.lock"
_HEADING = "# Released facts of the ABI. `make lock` adds to them; none may change or go.\n"


def facts(spec: Spec) -> Iterator[tuple[str, str, Location]]:
    def types(members: tuple[Member, ...]) -> str:
        return ", ".join(str(member.type) for member in members)

    abi = spec.abi
    for key in ("api_version", "soname", "symbol_version", "extension_symbol_version"):
        yield key, getattr(abi, key), Location(abi.origin.file, 1)
    for constant in spec.constants.values():
        yield constant.name, repr(constant.value), constant.origin
    for alias in spec.aliases.values():
        yield alias.name, str(alias.type), alias.origin
    for handle in spec.handles.values():
        yield handle.name, "a handle", handle.origin
    for value in spec.enumerators.values():
        answer = f", answering {spec.queries[value.name].type}" if value.name in spec.queries else ""
        yield value.name, f"{value.value} in {value.enum}{answer}", value.origin
    for name, shape in layout.record_layouts(spec).items():
        record = spec.records[name]
        yield name, f"{shape.size} bytes", record.origin
        for field, offset in zip(record.fields, shape.offsets, strict=True):
            yield f"{name}.{field.name}", f"{field.type} at offset {offset}", field.origin
    for callback in spec.callbacks.values():
        yield callback.name, f"{callback.returns} ({types(callback.params)})", callback.origin
    for function in spec.functions.values():
        yield function.name, f"ur_result_t ({types(function.params)})", function.origin
    for index, slot in enumerate(slot for table in abi.all_tables for slot in table.slots):
        yield f"slot {index}", f"{slot.table}.{slot.member} for {slot.function or 'nothing'}", abi.origin


def check_lock(spec: Spec, root: Path, diagnostics: Diagnostics) -> None:
    try:
        lines = (root / FILE).read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeDecodeError) as error:
        diagnostics.report(Location(FILE, 1), f"cannot be read: {error}")
        return
    current = {name: (fact, where) for name, fact, where in facts(spec)}
    # A layout means nothing while one of its types is unknown, and that mistake is already reported.
    unsure = {name.partition(".")[0] for name, (fact, _) in current.items() if "?" in fact}
    for number, line in enumerate(lines, 1):
        name, _, locked = line.strip().partition(": ")
        owner = name.partition(".")[0]
        if not name or name.startswith("#") or owner in unsure:
            continue
        if name not in current:
            if not diagnostics.has_lost_names:
                diagnostics.report(Location(FILE, number), f"{name} is locked, but the spec no longer has it")
        elif (fact := current[name][0]) != locked:
            diagnostics.report(current[name][1], f"{name} is locked as '{locked}', but is now '{fact}'")


def write_lock(spec: Spec, root: Path) -> None:
    lines = sorted(f"{name}: {fact}\n" for name, fact, _ in facts(spec))
    (root / FILE).write_text(_HEADING + "".join(lines), encoding="utf-8")
