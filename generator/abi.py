"""Links the file that gives each function its id and its dispatch slot."""

from collections.abc import Collection

from generator.diagnostics import Diagnostics, Location
from generator.model import Abi, Slot, Table
from generator.yaml_source import Map


def link_abi(document: Map, functions: Collection[str], diagnostics: Diagnostics) -> Abi:
    ids: dict[str, int] = {}
    owners: dict[int, str] = {}

    def claim(function: str, id: int, where: Location) -> None:
        if function not in functions:
            diagnostics.unknown(where, "function", function, functions)
        if function in ids:
            diagnostics.report(where, f"{function} is listed twice")
        elif owners.setdefault(id, function) != function:
            diagnostics.report(where, f"the id {id} of {function} clashes with {owners[id]}")
        ids[function] = id

    def table(member: str, body: Map, is_extension: bool) -> Table:
        slots = []
        for name, slot in body["slots"].items():
            function = slot["function"] if isinstance(slot, Map) else None
            if function:
                claim(function, slot["id"], body["slots"].at(name))
            slots.append(Slot(table=member, member=name, function=function, is_extension=is_extension))
        return Table(member=member, type=body["type"], slots=tuple(slots))

    for function, id in document["loader"].items():
        claim(function, id, document["loader"].at(function))
    extensions = document["extensions"]
    return Abi(
        release=document["release"],
        api_version=document["api_version"],
        soname=document["soname"],
        symbol_version=document["symbol_version"],
        extension_symbol_version=extensions["symbol_version"],
        tables=tuple(table(member, body, False) for member, body in document["tables"].items()),
        extension_table=table(extensions["member"], extensions, True),
        ids=ids,
        origin=document.at("extensions"),
    )


def missing_slot_advice(abi: Abi, function: str) -> str:
    slot = f"pfn{function.removeprefix('ur')}: {{function: {function}, id: {max(abi.ids.values()) + 1:#x}}}"
    return f"{function} has no slot; add '{slot}' as the last of the slots under {abi.origin}"
