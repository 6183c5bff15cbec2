"""Checks an expression against the spec and turns it into a tree. Nothing is evaluated."""

import ast
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import replace

from generator.ctype import CType, Kind
from generator.expressions.tree import (
    BOOL,
    NULL,
    SIZE,
    Constant,
    Element,
    Field,
    Info,
    Name,
    Node,
    Operation,
    Quantifier,
)
from generator.model import Member, Spec

MAX_LENGTH = 2000
MAX_DEPTH = 32

_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}
_BITWISE = {ast.BitAnd: "&", ast.BitOr: "|"}
_COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
# The number of arguments, and the type of the result.
_BUILT_INS = {
    "box_end": (4, SIZE),
    "fits": (3, BOOL),
    "implies": (2, BOOL),
    "is_known": (1, BOOL),
    "is_power_of_two": (1, BOOL),
    "max": (2, SIZE),
    "min": (2, SIZE),
}
_CONSTANTS = {"NULL": NULL, "SIZE_MAX": Constant("SIZE_MAX"), "UINT32_MAX": Constant("UINT32_MAX")}


class ExpressionError(Exception):
    pass


class UnknownNameError(ExpressionError):
    def __init__(self, what: str, name: str, known: Iterable[str]) -> None:
        super().__init__(f"unknown {what} '{name}'")
        self.what, self.name, self.known = what, name, known


def parse(text: str, spec: Spec, params: Iterable[Member]) -> Node:
    return _checker(spec, params).check(_syntax(text))


def parse_hook(text: str, spec: Spec, params: Iterable[Member]) -> tuple[str, tuple[Node, ...]]:
    """The name and the arguments of a call such as `boxInImage(hImage, origin, region)`."""
    match _syntax(text):
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]) if name.isascii():
            return name, tuple(map(_checker(spec, params).check, arguments))
    raise ExpressionError(f"'{text[:80]}' is not a call such as check(hQueue, size)")


def parse_value(text: str, spec: Spec, params: Iterable[Member]) -> Node | str:
    """An expression, or the name in `fixture(name)`."""
    match _syntax(text):
        case ast.Call(func=ast.Name(id="fixture"), args=[ast.Name(id=name)], keywords=[]) if name.isascii():
            return name
    return parse(text, spec, params)


def _syntax(text: str) -> ast.expr:
    if len(text) > MAX_LENGTH:
        raise ExpressionError(f"the expression is longer than the limit of {MAX_LENGTH:,} characters")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(" ".join(text.split()), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hint = "; write 'and', 'or', 'not' and '.' for &&, ||, ! and ->"
        raise ExpressionError(f"'{text[:80]}' is not an expression{hint}") from None


def _checker(spec: Spec, params: Iterable[Member]) -> "_Checker":
    members = list(params)
    scope = {member.name: Name(member.name, member.type, member.optional) for member in members}
    for member in members:
        if member.count is not None and member.count in scope:
            scope[member.name] = replace(scope[member.name], count=scope[member.count])
    return _Checker(spec, scope, 0)


class _Checker:
    def __init__(self, spec: Spec, scope: Mapping[str, Name], depth: int) -> None:
        self.spec, self.scope, self.depth = spec, scope, depth

    def check(self, syntax: ast.expr) -> Node:
        if self.depth > MAX_DEPTH:
            raise ExpressionError(f"the expression nests deeper than the limit of {MAX_DEPTH} levels")
        return _Checker(self.spec, self.scope, self.depth + 1).node(syntax)

    def node(self, syntax: ast.expr) -> Node:
        match syntax:
            case ast.Constant(value=bool(value)):
                return Constant(str(value).lower(), BOOL)
            case ast.Constant(value=int(value)) if value < 2**63:
                return Constant(str(value))
            case ast.Name(id=name):
                return self.name(name)
            case ast.Attribute(value=record, attr=name):
                return self.field(self.check(record), name)
            case ast.Subscript(value=array, slice=index):
                target = self.check(array)
                return Element(target, self.number(index), self.element_type(target))
            case ast.BoolOp(op=operator, values=operands):
                return Operation(
                    "and" if isinstance(operator, ast.And) else "or", self.scalars(operands), BOOL
                )
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return Operation("not", self.scalars([operand]), BOOL)
            case ast.BinOp(left=left, op=operator, right=right) if type(operator) in _ARITHMETIC | _BITWISE:
                symbol = (_ARITHMETIC | _BITWISE)[type(operator)]
                return Operation(symbol, (self.number(left), self.number(right)), SIZE)
            case ast.Compare(
                ops=[ast.In() | ast.NotIn() as test], comparators=[ast.Tuple(elts=[_, *_] as options)]
            ):
                symbol = "in" if isinstance(test, ast.In) else "not in"
                return Operation(symbol, self.scalars([syntax.left, *options]), BOOL)
            case ast.Compare(ops=tests) if all(type(test) in _COMPARISONS for test in tests):
                return self.comparison(syntax)
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                return self.call(name, arguments)
        raise ExpressionError(f"'{ast.unparse(syntax)[:80]}' is not a form that rules may use")

    def scalars(self, operands: list[ast.expr]) -> tuple[Node, ...]:
        nodes = tuple(self.check(operand) for operand in operands)
        for syntax, node in zip(operands, nodes, strict=True):
            if node.type.is_value_of(Kind.RECORD) or node.type.extent is not None:
                raise ExpressionError(f"'{ast.unparse(syntax)}' is a {node.type}; name one of its parts")
        return nodes

    def number(self, syntax: ast.expr) -> Node:
        (node,) = self.scalars([syntax])
        if node.type.is_pointer or node.type.is_handle:
            raise ExpressionError(f"'{ast.unparse(syntax)}' is a {node.type}, where a number is needed")
        return node

    def name(self, name: str) -> Node:
        if found := self.scope.get(name) or _CONSTANTS.get(name):
            return found
        if enumerator := self.spec.enumerators.get(name):
            return Constant(name, CType(enumerator.enum, Kind.ENUM))
        if name.startswith("UR_"):
            raise UnknownNameError("enumerator", name, self.spec.enumerators)
        raise UnknownNameError("parameter", name, [*self.scope, *_CONSTANTS])

    def field(self, owner: Node, name: str) -> Field:
        if owner.type.kind is Kind.BROKEN:
            return Field(owner, name, owner.type)
        record = self.spec.records.get(owner.type.base)
        if not record or owner.type.pointers > 1 or owner.type.extent is not None:
            raise ExpressionError(f"a {owner.type} has no fields, so '.{name}' means nothing")
        fields = {field.name: field for field in record.fields}
        if not (field := fields.get(name)):
            raise UnknownNameError(f"field of {record.name}", name, fields)
        sibling = fields.get(field.count or "")
        count = Field(owner, sibling.name, sibling.type) if sibling else None
        return Field(owner, name, field.type, field.optional, count)

    @staticmethod
    def element_type(array: Node) -> CType:
        if array.type.kind is not Kind.BROKEN and (
            array.type.element == array.type or array.type.element.is_value_of(Kind.VOID)
        ):
            raise ExpressionError(f"a {array.type} has no elements")
        return array.type.element

    def comparison(self, syntax: ast.Compare) -> Node:
        operands = self.scalars([syntax.left, *syntax.comparators])
        links = []
        for test, left, right in zip(syntax.ops, operands, operands[1:], strict=False):
            addresses = {side.type.is_pointer or side.type.is_handle for side in (left, right)}
            if len(addresses) == 2 and Kind.BROKEN not in (left.type.kind, right.type.kind):
                raise ExpressionError(f"a {left.type} cannot be compared with a {right.type}")
            links.append(Operation(_COMPARISONS[type(test)], (left, right), BOOL))
        return links[0] if len(links) == 1 else Operation("and", tuple(links), BOOL)

    def call(self, name: str, arguments: list[ast.expr]) -> Node:
        if name == "info":
            return self.info(arguments)
        if name in ("all", "any"):
            return self.quantifier(name, arguments)
        if name not in _BUILT_INS:
            raise UnknownNameError("built-in function", name, [*_BUILT_INS, "info", "all", "any"])
        arity, result = _BUILT_INS[name]
        if len(arguments) != arity:
            raise ExpressionError(f"{name} takes {arity} arguments, not {len(arguments)}")
        operands = (
            self.scalars(arguments)
            if name == "implies"
            else tuple(map(self.check if name == "box_end" else self.number, arguments))
        )
        if name == "is_known" and operands[0].type.kind not in (Kind.ENUM, Kind.FLAGS, Kind.BROKEN):
            raise ExpressionError(f"is_known takes an enum or flags, not a {operands[0].type}")
        return Operation(name, operands, result)

    def info(self, arguments: list[ast.expr]) -> Info:
        if len(arguments) < 2 or not isinstance(last := arguments[-1], ast.Name):
            raise ExpressionError("info takes an object and then the name of a query")
        if not (query := self.spec.queries.get(last.id)):
            raise UnknownNameError("query", last.id, self.spec.queries)
        subjects = self.scalars(arguments[:-1])
        for name in self.spec.enums[query.enum].getters:
            if not (getter := self.spec.functions.get(name)) or not self.spec.selector(getter):
                raise UnknownNameError("getter", name, ())
            wanted = [param.type.base for param in self.spec.subjects(getter)]
            if len(wanted) == len(subjects) and all(
                given.type.base == base or not (given.type.is_handle or base in self.spec.handles)
                for given, base in zip(subjects, wanted, strict=True)
            ):
                return Info(name, subjects, query.name, query.type)
        given = ", ".join(str(subject.type) for subject in subjects)
        raise ExpressionError(f"no getter answers {query.name} for ({given})")

    def quantifier(self, operator: str, arguments: list[ast.expr]) -> Quantifier:
        match arguments:
            case [ast.GeneratorExp(elt=body, generators=[ast.comprehension(ast.Name(id=name), source, [])])]:
                pass
            case _:
                raise ExpressionError(f"write {operator}(condition for x in array)")
        array: Node | None = None
        count: Node | None
        match source:
            case ast.Call(func=ast.Name(id="range"), args=[limit], keywords=[]):
                count, variable = self.number(limit), Name(name, SIZE)
            case _:
                array = self.check(source)
                count = array.count if isinstance(array, Name | Field) else None
                variable = Name(name, self.element_type(array))
                if count is None and array.type.extent is None and array.type.kind is not Kind.BROKEN:
                    raise ExpressionError(f"'{ast.unparse(source)}' has no count, so its length is unknown")
        (condition,) = _Checker(self.spec, {**self.scope, name: variable}, self.depth).scalars([body])
        return Quantifier(operator, variable, array, count, condition)
