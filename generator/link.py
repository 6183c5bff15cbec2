"""Links the spec's declarations into the model, and reports names that lead nowhere."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from generator import ctype
from generator.abi import link_abi, missing_slot_advice
from generator.ctype import CType, Kind
from generator.diagnostics import Diagnostics, Location
from generator.documents import Documents, Entry
from generator.model import (
    Abi,
    Alias,
    Callback,
    Constant,
    Enum,
    Enumerator,
    Function,
    Handle,
    Member,
    Option,
    Postcondition,
    Query,
    Record,
    Spec,
    Term,
)
from generator.yaml_source import Map, located

_BROKEN = CType("?", Kind.BROKEN)
_MEMBER_KEYS = (
    "direction",
    "optional",
    "count",
    "memory",
    "lifetime",
    "unit",
    "tagged_by",
    "when",
    "unchecked",
    "cleared",
)
_TYPE_GROUPS = {
    "aliases": Kind.ALIAS,
    "handles": Kind.HANDLE,
    "enums": Kind.ENUM,
    "flags": Kind.ENUM,
    "queries": Kind.ENUM,
    "records": Kind.RECORD,
    "callbacks": Kind.CALLBACK,
}


@dataclass
class Contract:
    """The mappings that hold a function's `requires` and `results`: its mixins, then itself."""

    sources: list[Map] = field(default_factory=list)
    # False if a parameter was lost to a mistake, so that rules cannot be checked against the rest.
    complete: bool = True


class Linker:
    """Builds a spec without rules. Those need all declarations, so contracts.py adds them afterwards."""

    def __init__(self, documents: Documents, abi: Map, diagnostics: Diagnostics) -> None:
        self.documents, self.diagnostics = documents, diagnostics
        self.contracts: dict[str, Contract] = {}
        self.query_bodies: dict[str, Map] = {}
        self._declared: dict[str, Location] = {}
        self._kinds = {"void": Kind.VOID, **dict.fromkeys(ctype.SCALAR_SIZES, Kind.SCALAR)}
        for group, kind in _TYPE_GROUPS.items():
            self._kinds.update((entry.name, kind) for entry in documents.entries(group))
        self._kinds.update(
            (entry.name.removesuffix("_t") + "s_t", Kind.FLAGS) for entry in documents.entries("flags")
        )
        self._mixins = {entry.name: entry.body for entry in self._unique("mixins")}
        self._abi: Abi = link_abi(abi, {entry.name for entry in documents.entries("functions")}, diagnostics)
        self._slots = {slot.function: slot for table in self._abi.all_tables for slot in table.slots}

    def link(self) -> Spec:
        functions = {entry.name: self._function(entry) for entry in self._unique("functions")}
        return Spec(
            abi=self._abi,
            sections=tuple(section for section, _ in self.documents.sections),
            constants={
                e.name: Constant(**e.common(), value=e.body["value"]) for e in self._unique("constants")
            },
            aliases={e.name: Alias(**e.common(), type=self._type(e.body)) for e in self._unique("aliases")},
            handles={entry.name: self._handle(entry) for entry in self._unique("handles")},
            records={entry.name: self._record(entry) for entry in self._unique("records")},
            callbacks={entry.name: self._callback(entry) for entry in self._unique("callbacks")},
            enums=self._enums(functions),
            functions=functions,
            glossary={
                e.name: Term(**e.common(), avoid=tuple(e.body.get("avoid", ())))
                for e in self._unique("glossary")
            },
            options={entry.name: self._option(entry) for entry in self._unique("options")},
        )

    def _unique(self, group: str) -> Iterator[Entry]:
        return (entry for entry in self.documents.entries(group) if self._declare(entry.name, entry.origin))

    def _declare(self, name: str, where: Location) -> bool:
        if name in self._declared:
            self.diagnostics.report(where, f"'{name}' is already declared at {self._declared[name]}")
            return False
        self._declared[name] = where
        return True

    def _type(self, body: Map, key: str = "type") -> CType:
        if not (parts := ctype.SPELLING.fullmatch(body[key].strip())):
            self.diagnostics.report(
                body.at(key), f"'{body[key][:60]}' is not a type such as 'const size_t *'"
            )
            return _BROKEN
        if not (kind := self._kinds.get(parts["base"])):
            self.diagnostics.unknown(body.at(key), "type", parts["base"], self._kinds)
            return _BROKEN
        extent = None if parts["extent"] is None else int(parts["extent"] or 0)
        return CType(parts["base"], kind, bool(parts["const"]), len(parts["stars"]), extent)

    def _members(
        self, owner: Map, key: str, contract: Contract, within: tuple[str, ...] = ()
    ) -> list[Member]:
        members = []
        for body, where in located(owner, key):
            if "mixin" not in body:
                attributes = {key: body[key] for key in _MEMBER_KEYS if key in body}
                size = str(body["bytes"]) if "bytes" in body else None
                type, doc = self._type(body), body["doc"].strip()
                members.append(
                    Member(name=body["name"], type=type, doc=doc, origin=where, bytes=size, **attributes)
                )
            elif (name := body["mixin"]) not in self._mixins:
                self.diagnostics.unknown(where, "mixin", name, self._mixins)
                contract.complete = False
            elif name in within or any(source is self._mixins[name] for source in contract.sources):
                self.diagnostics.report(where, f"the mixin '{name}' is included again here")
                contract.complete = False
            else:
                mixin = self._mixins[name]
                included = self._members(mixin, "members", contract, (*within, name))
                members += [replace(member, bundle=mixin.get("bundle", member.bundle)) for member in included]
                contract.sources.append(mixin)
        return members

    def _handle(self, entry: Entry) -> Handle:
        body = entry.body
        return Handle(
            **entry.common(), object=body["object"], parent=body.get("parent"), invalid=body["invalid"]
        )

    def _option(self, entry: Entry) -> Option:
        body = entry.body
        return Option(
            **entry.common(), group=body["group"], values=body["values"], default=body.get("default")
        )

    def _record(self, entry: Entry) -> Record:
        return Record(
            **entry.common(),
            fields=tuple(self._members(entry.body, "fields", Contract())),
            is_union=entry.body.get("union", False),
            stype=entry.body.get("stype", {}).get("name"),
            extends=tuple(entry.body.get("extends", ())),
            invalid=entry.body.get("invalid"),
        )

    def _callback(self, entry: Entry) -> Callback:
        params = tuple(self._members(entry.body, "params", Contract()))
        return Callback(**entry.common(), returns=self._type(entry.body, "returns"), params=params)

    def _function(self, entry: Entry) -> Function:
        contract = self.contracts[entry.name] = Contract()
        params = self._members(entry.body, "params", contract)
        contract.sources.append(entry.body)
        if entry.name not in self._abi.ids:
            self.diagnostics.report(entry.origin, missing_slot_advice(self._abi, entry.name))
        threads = entry.body["threads"]
        return Function(
            **entry.common(),
            params=tuple(params),
            slot=self._slots.get(entry.name),
            exclusive=tuple(threads["exclusive"]) if isinstance(threads, Map) else (),
            ensures=tuple(
                Postcondition(id=f"{entry.name}.{body['id']}", doc=body["doc"].strip(), origin=where)
                for body, where in located(entry.body, "ensures")
            ),
        )

    def _enums(self, functions: dict[str, Function]) -> dict[str, Enum]:
        enums: dict[str, Enum] = {}
        for group in ("enums", "flags", "queries"):
            found: dict[str, list[Enumerator]] = {}
            heads = [
                e
                for e in self.documents.entries(group)
                if "doc" in e.body and self._declare(e.name, e.origin)
            ]
            for entry in heads:
                found[entry.name] = list(self._derived(entry, functions))
            additions = [entry for entry in self.documents.entries(group) if "doc" not in entry.body]
            for entry in (*heads, *additions):
                if entry.name in found:
                    found[entry.name] += self._values(entry, group == "queries")
                elif not self.diagnostics.is_excused(entry.name):
                    self.diagnostics.report(
                        entry.origin, f"'{entry.name}' needs a doc, or it adds to none of the {group}"
                    )
            for entry in heads:
                enums[entry.name] = Enum(
                    **entry.common(),
                    values=tuple(found[entry.name]),
                    is_flags=group == "flags",
                    getters=tuple(name for name, _ in located(entry.body, "getter")),
                    setters=tuple(name for name, _ in located(entry.body, "setter")),
                )
        return enums

    def _derived(self, entry: Entry, functions: dict[str, Function]) -> Iterator[Enumerator]:
        sources: list[tuple[str, int, Entry | Function]] = []
        if entry.body.get("derived") == "functions":
            sources = [
                (f.enumerator, self._abi.ids[f.name], f)
                for f in functions.values()
                if f.name in self._abi.ids
            ]
        elif entry.body.get("derived") == "structure_types":
            records = (record for record in self.documents.entries("records") if "stype" in record.body)
            sources = [
                (record.body["stype"]["name"], record.body["stype"]["value"], record) for record in records
            ]
        for name, value, source in sorted(sources, key=lambda source: source[1]):
            if self._declare(name, source.origin):
                doc = f"Stands for `{source.name}`."
                yield Enumerator(
                    name=name,
                    doc=doc,
                    section=source.section,
                    origin=source.origin,
                    enum=entry.name,
                    value=value,
                )

    def _values(self, owner: Entry, are_queries: bool) -> Iterator[Enumerator]:
        values = owner.body.get("values", {})
        for name, body in values.items():
            entry = Entry(name, body, owner.section, values.at(name))
            numbered = values.get(body["same_as"], {}) if "same_as" in body else body
            if "value" not in numbered:
                self.diagnostics.report(
                    entry.origin, f"'{name}' needs a value, or same_as with a sibling that has one"
                )
                self.diagnostics.excuse(name)
            elif self._declare(name, entry.origin):
                fields = entry.common() | {key: body.get(key) for key in ("same_as", "deprecated")}
                fields |= {"enum": owner.name, "value": int(numbered["value"])}
                yield self._query(body, fields) if are_queries else Enumerator(**fields)

    def _query(self, body: Map, fields: dict[str, Any]) -> Query:
        self.query_bodies[fields["name"]] = body
        return Query(
            **fields,
            type=self._type(body),
            optional=body.get("optional", False),
            unit=body.get("unit"),
            caller_allocated=body.get("caller_allocated", False),
            equals=body.get("equals"),
        )
