"""Checks that the linked declarations agree with each other."""

import graphlib
from collections.abc import Collection, Iterable

from generator import layout
from generator.ctype import RESERVED_WORDS, Kind
from generator.diagnostics import Diagnostics, Location
from generator.model import Enum, Function, Member, Spec


def check_consistency(spec: Spec, diagnostics: Diagnostics) -> bool:
    """Returns whether the records have a layout."""
    checker = _Checker(spec, diagnostics)
    for alias in spec.aliases.values():
        if not alias.type.is_value_of(Kind.SCALAR, Kind.BROKEN):
            diagnostics.report(alias.origin, f"an alias stands for a number type, not for '{alias.type}'")
    for handle in spec.handles.values():
        checker.expect(handle.parent, "handle", spec.handles, handle.origin)
        checker.expect(handle.invalid, "result code", spec.enumerators, handle.origin)
    for owner in spec.enums.values():
        checker.enum(owner)
    for record in spec.records.values():
        checker.members(record.fields)
        checker.expect(record.invalid, "result code", spec.enumerators, record.origin)
        for name in record.extends:
            checker.expect(name, "record", spec.records, record.origin)
        if record.stype and [field.name for field in record.fields[:2]] != ["stype", "pNext"]:
            diagnostics.report(record.origin, "a record with an stype starts with {mixin: chain}")
    for callback in spec.callbacks.values():
        checker.members(callback.params)
    for function in spec.functions.values():
        checker.function(function)
    try:
        layout.declaration_order(spec)
    except graphlib.CycleError as error:
        cycle = error.args[1]
        origin = (spec.records.get(cycle[0]) or spec.callbacks[cycle[0]]).origin
        diagnostics.report(origin, f"these types contain each other: {', '.join(cycle)}")
        return False
    return True


class _Checker:
    def __init__(self, spec: Spec, diagnostics: Diagnostics) -> None:
        self.spec, self.diagnostics = spec, diagnostics

    def expect(self, name: str | None, what: str, known: Collection[str], where: Location) -> None:
        if name is not None and name not in known:
            self.diagnostics.unknown(where, what, name, known)

    def distinct(self, what: str, named: Iterable[tuple[str, Location]]) -> None:
        seen: dict[str, Location] = {}
        for name, where in named:
            if name in seen:
                self.diagnostics.report(where, f"duplicate {what} '{name}'; the first is at {seen[name]}")
            seen.setdefault(name, where)

    def enum(self, owner: Enum) -> None:
        holders: dict[int, str] = {}
        for value in owner.values:
            if not value.same_as and holders.setdefault(value.value, value.name) != value.name:
                first = self.spec.enumerators[holders[value.value]]
                message = (
                    f"the value {value.value} of {value.name} clashes with {first.name} at {first.origin}"
                )
                self.diagnostics.report(value.origin, message)
        for query in owner.queries:
            if query.type.is_value_of(Kind.VOID):
                self.diagnostics.report(query.origin, f"the answer to {query.name} cannot be void")
        for name in (*owner.getters, *owner.setters):
            self.expect(name, "function", self.spec.functions, owner.origin)
            function = self.spec.functions.get(name)
            if function and all(param.type.base not in (owner.name, "?") for param in function.params):
                self.diagnostics.report(owner.origin, f"{name} has no parameter of type {owner.name}")

    def members(self, members: tuple[Member, ...]) -> None:
        self.distinct("name", ((member.name, member.origin) for member in members))
        siblings = [member.name for member in members]
        for member in members:
            self.expect(member.count, "count", siblings, member.origin)
            self.expect(member.tagged_by, "tag", siblings, member.origin)
            self.expect(member.when, "enumerator", self.spec.enumerators, member.origin)
            if member.name in RESERVED_WORDS:
                self.diagnostics.report(member.origin, f"'{member.name}' is a keyword of C, C++ or Python")
            if member.type.is_value_of(Kind.VOID) or member.type.extent == 0:
                self.diagnostics.report(member.origin, f"'{member.name}' cannot have the type {member.type}")
            elif member.type.kind is not Kind.BROKEN:
                self.shape(member)

    def shape(self, member: Member) -> None:
        for key, is_set in (
            ("count", member.count),
            ("bytes", member.bytes),
            ("direction", member.direction != "in"),
        ):
            if is_set and not member.type.pointers:
                self.diagnostics.report(
                    member.origin, f"'{key}' needs a pointer, but '{member.name}' is a {member.type}"
                )
        if member.count and member.type.element.is_value_of(Kind.VOID):
            self.diagnostics.report(member.origin, f"a {member.type} has no elements to count; use 'bytes'")

    def function(self, function: Function) -> None:
        self.members(function.params)
        for name in function.exclusive:
            self.expect(name, "parameter", [param.name for param in function.params], function.origin)
        self.distinct("id", [(rule.id, rule.origin) for rule in function.rules])
        self.distinct("id", [(promise.id, promise.origin) for promise in function.ensures])
        kinds = [
            param.type.kind for param in function.params if param.direction != "out" and not param.optional
        ]
        if function.slot and function.slot.is_extension and not {Kind.HANDLE, Kind.BROKEN} & set(kinds):
            self.diagnostics.report(
                function.origin, f"{function.name} needs a required handle, to find its adapter"
            )
