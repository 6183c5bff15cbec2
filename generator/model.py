"""The linked spec, as the views and templates see it."""

import enum
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from generator import names
from generator.ctype import CType, Kind
from generator.diagnostics import Location
from generator.expressions.tree import Node


@dataclass(frozen=True, kw_only=True)
class Section:
    """One file of the spec, named by its path without the suffix: `queue` or `exp/command_buffer`."""

    name: str
    title: str
    doc: str
    experimental: bool
    extension: bool
    origin: Location

    @property
    def identifier(self) -> str:
        return self.name.replace("/", "_")


@dataclass(frozen=True, kw_only=True)
class Declaration:
    name: str
    doc: str
    section: Section
    origin: Location


@dataclass(frozen=True, kw_only=True)
class Constant(Declaration):
    value: str | int


@dataclass(frozen=True, kw_only=True)
class Alias(Declaration):
    type: CType


@dataclass(frozen=True, kw_only=True)
class Handle(Declaration):
    object: str
    parent: str | None
    invalid: str


@dataclass(frozen=True, kw_only=True)
class Enumerator(Declaration):
    enum: str
    value: int
    same_as: str | None = None
    deprecated: str | None = None


@dataclass(frozen=True, kw_only=True)
class Query(Enumerator):
    type: CType
    optional: bool
    unit: str | None
    caller_allocated: bool
    # A function and the path of one of its arguments: `urQueueCreate.pProperties.flags`.
    equals: str | None
    holds: Node | None = None

    @property
    def tag(self) -> str:
        """The type that selects this query's overload in a backend."""
        suffix = self.name.removeprefix(f"UR_{names.stem(self.enum).upper()}_").removeprefix("UR_")
        return names.pascal(f"INFO_{suffix}" if suffix[0].isdigit() else suffix)


@dataclass(frozen=True, kw_only=True)
class Enum(Declaration):
    values: tuple[Enumerator, ...]
    is_flags: bool
    getters: tuple[str, ...]
    setters: tuple[str, ...]

    @property
    def queries(self) -> list[Query]:
        return [value for value in self.values if isinstance(value, Query)]

    @property
    def flags_type(self) -> str:
        return self.name.removesuffix("_t") + "s_t"

    @property
    def mask_name(self) -> str:
        return f"UR_{names.stem(self.flags_type).upper()}_MASK"

    @property
    def mask(self) -> int:
        """The bits that no flag uses."""
        unused = 0xFFFFFFFF
        for flag in self.values:
            unused &= ~flag.value
        return unused


@dataclass(frozen=True, kw_only=True)
class Member:
    """A parameter or a field. docs/spec-format.md explains the attributes."""

    name: str
    type: CType
    doc: str
    origin: Location
    direction: str = "in"
    optional: bool = False
    count: str | None = None
    bytes: str | None = None
    memory: str | None = None
    lifetime: str | None = None
    unit: str | None = None
    tagged_by: str | None = None
    when: str | None = None
    unchecked: str | None = None
    cleared: bool = False
    # The struct in which backends receive this parameter.
    bundle: str | None = None


@dataclass(frozen=True, kw_only=True)
class Record(Declaration):
    fields: tuple[Member, ...]
    is_union: bool
    stype: str | None
    extends: tuple[str, ...]
    # The result for a wrong stype or enumerator in this record, if it has one of its own.
    invalid: str | None = None


@dataclass(frozen=True, kw_only=True)
class Callback(Declaration):
    returns: CType
    params: tuple[Member, ...]


class RuleKind(enum.Enum):
    """The last three are written, the others derived."""

    NULL_POINTER = enum.auto()
    NULL_HANDLE = enum.auto()
    ALIVE = enum.auto()
    KNOWN = enum.auto()
    STYPE = enum.auto()
    CHAIN = enum.auto()
    IN_ALLOCATION = enum.auto()
    NOT_FREED = enum.auto()
    IS_ALLOCATION = enum.auto()
    SAME_CONTEXT = enum.auto()
    HOLDS = enum.auto()
    HOOK = enum.auto()
    UNCHECKED = enum.auto()


class Stage(enum.Enum):
    """When a rule is checked. Programs can observe the order; docs/spec-format.md explains it."""

    POINTERS = enum.auto()
    BASIC = enum.auto()
    ARGUMENTS = enum.auto()
    SHAPES = enum.auto()
    BOUNDS = enum.auto()
    LATE = enum.auto()
    LIFETIME = enum.auto()
    STATE = enum.auto()


@dataclass(frozen=True)
class Change:
    """One step from a valid call to one that breaks a rule."""

    target: Node
    # An expression, or the name of a fixture of the validation tests.
    value: Node | str


@dataclass(frozen=True, kw_only=True)
class Rule:
    # The full id, such as `urEnqueueMemBufferRead.range-in-buffer`.
    id: str
    kind: RuleKind
    stage: Stage
    # The rule in English, with names in backticks.
    text: str
    origin: Location
    result: str | None = None
    holds: Node | None = None
    hook: str | None = None
    hook_arguments: tuple[Node, ...] = ()
    unchecked: str | None = None
    always: bool = False
    except_for_sycl: bool = False
    violate: tuple[tuple[Change, ...], ...] = ()
    # For a derived rule, the parameter and then the fields that lead to what it is about.
    subject: tuple[Member, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Postcondition:
    id: str
    doc: str
    origin: Location


@dataclass(frozen=True, kw_only=True)
class Slot:
    table: str
    member: str
    # None for a reserved slot.
    function: str | None
    is_extension: bool

    @property
    def path(self) -> str:
        """Where the slot is in `ur_extended_dditable_t`."""
        return f"{'' if self.is_extension else 'base.'}{self.table}.{self.member}"


@dataclass(frozen=True, kw_only=True)
class Table:
    member: str
    type: str
    slots: tuple[Slot, ...]

    @property
    def getter(self) -> str:
        return f"urGet{self.member}ProcAddrTable"


@dataclass(frozen=True, kw_only=True)
class Abi:
    release: str
    api_version: str
    soname: str
    symbol_version: str
    extension_symbol_version: str
    tables: tuple[Table, ...]
    extension_table: Table
    ids: Mapping[str, int]
    origin: Location

    @property
    def all_tables(self) -> tuple[Table, ...]:
        return (*self.tables, self.extension_table)


@dataclass(frozen=True, kw_only=True)
class Function(Declaration):
    params: tuple[Member, ...]
    # None for a function of the loader itself.
    slot: Slot | None
    # Parameters that no other thread may use during the call.
    exclusive: tuple[str, ...]
    ensures: tuple[Postcondition, ...]
    results: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()

    @property
    def enumerator(self) -> str:
        return f"UR_FUNCTION_{names.snake(self.name).upper()}"

    @property
    def params_type(self) -> str:
        return f"ur_{names.snake(self.name)}_params_t"

    @property
    def pointer_type(self) -> str:
        return f"ur_pfn{self.name.removeprefix('ur')}_t"

    @property
    def signature(self) -> str:
        return ", ".join(param.type.declare(param.name) for param in self.params) or "void"

    @property
    def arguments(self) -> str:
        return ", ".join(param.name for param in self.params)


@dataclass(frozen=True, kw_only=True)
class Term(Declaration):
    avoid: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Option(Declaration):
    group: str
    values: str
    default: str | None


class Status(enum.Enum):
    """What a backend does about a function or a query; the values are the manifest's keys."""

    IMPLEMENTED = "implemented"
    SHARED = "shared"
    ZERO = "zero"
    UNSUPPORTED = "unsupported"
    TODO = "todo"


@dataclass(frozen=True)
class Support:
    status: Status
    reason: str = ""

    @property
    def works(self) -> bool:
        return self.status not in (Status.UNSUPPORTED, Status.TODO)


@dataclass(frozen=True, kw_only=True)
class Backend:
    name: str
    enumerator: str
    title: str
    doc: str
    tested: str
    # For every function with a slot, and every query of one.
    support: Mapping[str, Support]


@dataclass(frozen=True, kw_only=True)
class Spec:
    """Each mapping is keyed by name, in the order of the files."""

    abi: Abi
    sections: tuple[Section, ...]
    constants: Mapping[str, Constant]
    aliases: Mapping[str, Alias]
    handles: Mapping[str, Handle]
    enums: Mapping[str, Enum]
    records: Mapping[str, Record]
    callbacks: Mapping[str, Callback]
    functions: Mapping[str, Function]
    glossary: Mapping[str, Term]
    options: Mapping[str, Option]
    backends: tuple[Backend, ...] = ()

    @cached_property
    def enumerators(self) -> Mapping[str, Enumerator]:
        return {value.name: value for owner in self.enums.values() for value in owner.values}

    @cached_property
    def queries(self) -> Mapping[str, Query]:
        return {name: value for name, value in self.enumerators.items() if isinstance(value, Query)}

    @cached_property
    def dispatched(self) -> list[Function]:
        """The functions that adapters implement."""
        return [function for function in self.functions.values() if function.slot]

    def enum_of(self, type: CType) -> Enum:
        """The enumerators behind an enum or a flags type."""
        return self.enums[type.base.removesuffix("s_t") + "_t" if type.kind is Kind.FLAGS else type.base]

    def selector(self, function: Function) -> Member | None:
        """The parameter by which a getter or a setter chooses its query."""
        for param in function.params:
            owner = self.enums.get(param.type.base)
            if owner and function.name in (*owner.getters, *owner.setters):
                return param
        return None

    def answered_by(self, function: Function) -> list[Query]:
        """The queries of a getter; none for any other function."""
        selector = self.selector(function)
        owner = self.enums[selector.type.base] if selector else None
        return owner.queries if owner and function.name in owner.getters else []

    def subjects(self, getter: Function) -> tuple[Member, ...]:
        """The parameters that say what a getter is asked about: those before its selector."""
        return getter.params[: getter.params.index(self.selector(getter))]
