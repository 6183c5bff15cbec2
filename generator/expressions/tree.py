"""The nodes of a checked expression. Each knows its C type."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.ctype import CType, Kind

BOOL = CType("bool", Kind.SCALAR)
SIZE = CType("size_t", Kind.SCALAR)


@dataclass(frozen=True)
class Constant:
    text: str
    type: CType = SIZE


NULL = Constant("NULL", CType("void", Kind.VOID, pointers=1))


@dataclass(frozen=True)
class Name:
    """A parameter, or the variable of a quantifier."""

    name: str
    type: CType
    optional: bool = False
    count: "Node | None" = None


@dataclass(frozen=True)
class Field:
    record: "Node"
    name: str
    type: CType
    optional: bool = False
    count: "Node | None" = None


@dataclass(frozen=True)
class Element:
    array: "Node"
    index: "Node"
    type: CType


@dataclass(frozen=True)
class Operation:
    """An operator as Python spells it, or one of the built-in functions."""

    operator: str
    operands: tuple["Node", ...]
    type: CType


@dataclass(frozen=True)
class Info:
    getter: str
    arguments: tuple["Node", ...]
    query: str
    type: CType


@dataclass(frozen=True)
class Quantifier:
    """`all` or `any` over the first `count` elements of `array`, or over the indices if that is None."""

    operator: str
    variable: Name
    array: "Node | None"
    count: "Node | None"
    body: "Node"
    type: CType = BOOL


Node = Constant | Name | Field | Element | Operation | Info | Quantifier


def walk(node: Node) -> Iterator[Node]:
    """Every node of the tree, children first."""
    children: tuple[Node | None, ...] = ()
    match node:
        case Field():
            children = (node.record,)
        case Element():
            children = (node.array, node.index)
        case Operation():
            children = node.operands
        case Info():
            children = node.arguments
        case Quantifier():
            children = (node.array, node.count, node.body)
    for child in children:
        if child is not None:
            yield from walk(child)
    yield node


def assumed_present(node: Node) -> list[Node]:
    """The optional pointers and handles that `node` reads through without testing them itself."""
    used: list[Node] = []
    tested: set[Node] = set()
    for part in walk(node):
        match part:
            case Field(record=target) | Element(array=target):
                used.append(target)
            case Quantifier(array=target) if target is not None:
                used.append(target)
            case Operation(operator="==" | "!=") if NULL in part.operands:
                tested.update(part.operands)
    optional = (target for target in used if isinstance(target, Name | Field) and target.optional)
    return [target for target in dict.fromkeys(optional) if target not in tested]
