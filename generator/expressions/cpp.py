"""Writes an expression as C++, over the helpers of backends/common/rule.hpp."""

from collections.abc import Callable

from generator import names
from generator.ctype import Kind
from generator.expressions.tree import (
    NULL,
    Constant,
    Element,
    Field,
    Info,
    Name,
    Node,
    Operation,
    Quantifier,
    assumed_present,
    walk,
)

# Gets a query and its arguments in C++, and returns C++ that yields the answer.
InfoWriter = Callable[[Info, list[str]], str]

_HELPERS = {
    "+": "add",
    "-": "subtract",
    "*": "multiply",
    "//": "divide",
    "%": "remainder",
    "box_end": "boxEnd",
    "fits": "fits",
    "is_power_of_two": "isPowerOfTwo",
    "max": "max",
    "min": "min",
}


def _no_info(info: Info, arguments: list[str]) -> str:
    raise ValueError(f"{info.query} cannot be asked here")


def condition(node: Node, info: InfoWriter = _no_info) -> str:
    """True when the rule holds, which includes when an optional pointer that it reads through is null."""
    return _Writer(info).guarded(node, None)


def value(node: Node, info: InfoWriter = _no_info) -> str:
    return _Writer(info).bare(node)


class _Writer:
    def __init__(self, info: InfoWriter) -> None:
        self.info = info

    def guarded(self, node: Node, variable: Name | None) -> str:
        """A pointer reached through a quantifier's variable is tested inside it, any other up front."""
        inner = {part.variable for part in walk(node) if isinstance(part, Quantifier)}
        guards = [
            f"{self.bare(pointer)} == nullptr"
            for pointer in assumed_present(node)
            if inner.isdisjoint(walk(pointer)) and (variable is None or variable in walk(pointer))
        ]
        return " || ".join([*guards, self.operand(node)]) if guards else self.bare(node)

    def operand(self, node: Node) -> str:
        is_call = not isinstance(node, Operation) or node.operator in _HELPERS
        return self.bare(node) if is_call else f"({self.bare(node)})"

    def bare(self, node: Node) -> str:
        match node:
            case Constant():
                return "nullptr" if node == NULL else node.text
            case Name():
                return node.name
            case Field():
                return f"{self.bare(node.record)}{'->' if node.record.type.pointers else '.'}{node.name}"
            case Element():
                return f"{self.bare(node.array)}[{self.bare(node.index)}]"
            case Info():
                return self.info(node, [self.bare(argument) for argument in node.arguments])
            case Quantifier():
                return self.quantifier(node)
            case Operation():
                return self.operation(node)

    def quantifier(self, node: Quantifier) -> str:
        if node.array is None:
            assert node.count is not None
            source = self.bare(node.count)
        elif node.count is None:
            source = self.bare(node.array)
        else:
            source = f"std::span({self.bare(node.array)}, {self.bare(node.count)})"
        test = f"[&](const auto &{node.variable.name}) {{ return {self.guarded(node.body, node.variable)}; }}"
        return f"rule::{node.operator}{'Index' if node.array is None else ''}({source}, {test})"

    def operation(self, node: Operation) -> str:
        if helper := _HELPERS.get(node.operator):
            return f"rule::{helper}({', '.join(map(self.bare, node.operands))})"
        first, *rest = operands = [self.operand(operand) for operand in node.operands]
        match node.operator:
            case "and" | "or":
                return (" && " if node.operator == "and" else " || ").join(operands)
            case "not":
                return f"!{first}"
            case "implies":
                return f"!{first} || {rest[0]}"
            case "in":
                return " || ".join(f"{first} == {option}" for option in rest)
            case "not in":
                return " && ".join(f"{first} != {option}" for option in rest)
            case "is_known" if (checked := node.operands[0].type).kind is Kind.FLAGS:
                return f"({first} & UR_{names.stem(checked.base).upper()}_MASK) == 0"
            case "is_known":
                return f"!print::nameOf({first}).empty()"
        return f"{first} {node.operator} {rest[0]}"
