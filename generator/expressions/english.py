"""Writes an expression as a sentence, with names in backticks."""

from generator.ctype import Kind
from generator.expressions.tree import (
    BOOL,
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

_RELATIONS = {
    "==": "{be} {1}",
    "!=": "{not_be} {1}",
    "<": "{be} less than {1}",
    "<=": "{be} at most {1}",
    ">": "{be} greater than {1}",
    ">=": "{be} at least {1}",
    "is_power_of_two": "{be} a power of two",
}
_NEGATIONS = {
    "==": "!=",
    "!=": "==",
    "<": ">=",
    "<=": ">",
    ">": "<=",
    ">=": "<",
    "in": "not in",
    "not in": "in",
}
_TERMS = {
    "+": "{0} + {1}",
    "-": "{0} - {1}",
    "*": "{0} \N{MULTIPLICATION SIGN} {1}",
    "//": "{0} / {1}",
    "%": "{0} modulo {1}",
    "&": "the bits that {0} shares with {1}",
    "|": "{0} combined with {1}",
    "box_end": "the end of the box at {0} of size {1} with pitches {2} and {3}",
    "max": "the larger of {0} and {1}",
    "min": "the smaller of {0} and {1}",
}
_ZERO = Constant("0")


def sentence(node: Node) -> str:
    variables = {part.variable for part in walk(node) if isinstance(part, Quantifier)}
    given = [term(pointer) for pointer in assumed_present(node) if variables.isdisjoint(walk(pointer))]
    text = _clause(node, must=True)
    if given:
        text = f"when {_join(given, 'and')} {'is' if len(given) == 1 else 'are'} given, {text}"
    return f"{text[0].upper()}{text[1:]}."


def term(node: Node) -> str:
    match node:
        case Constant() if node == NULL:
            return "null"
        case Constant() if node.text.isdigit():
            return node.text
        case Info():
            return f"the `{node.query}` of {' with '.join(map(term, node.arguments))}"
        case Element(array=Info()):
            return f"element {term(node.index)} of {term(node.array)}"
        case Field(record=Info()):
            return f"the `{node.name}` of {term(node.record)}"
        case Operation() if node.operator in _TERMS:
            return _TERMS[node.operator].format(*(_factor(operand, node) for operand in node.operands))
        case Operation() | Quantifier():
            return f"whether {_clause(node, must=False)}"
    return f"`{_path(node)}`"


def _factor(node: Node, parent: Operation) -> str:
    binds = not isinstance(node, Operation) or (parent.operator == "+" and node.operator in ("+", "*"))
    return (
        term(node)
        if binds or (isinstance(node, Operation) and node.operator == parent.operator == "*")
        else f"({term(node)})"
    )


def _path(node: Node) -> str:
    match node:
        case Constant():
            return node.text
        case Name():
            return node.name
        case Field():
            return f"{_path(node.record)}{'->' if node.record.type.pointers else '.'}{node.name}"
        case Element():
            return f"{_path(node.array)}[{_path(node.index)}]"
    return term(node).replace("`", "")


def _join(parts: list[str], word: str) -> str:
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} {word} {parts[-1]}"


def _flags(node: Node) -> list[str]:
    if isinstance(node, Operation) and node.operator == "|":
        return [flag for operand in node.operands for flag in _flags(operand)]
    return [term(node)]


def _clause(node: Node, must: bool) -> str:
    """A demand ("x must be ...") or a plain statement ("x is ...")."""
    be, not_be = ("must be", "must not be") if must else ("is", "is not")
    if isinstance(node, Quantifier):
        source = f"in {term(node.array)}" if node.array else f"below {term(node.count or _ZERO)}"
        amount = "each" if node.operator == "all" else "some"
        return f"for {amount} `{node.variable.name}` {source}, {_clause(node.body, must)}"
    if not isinstance(node, Operation) or node.type != BOOL:
        return _clause(_truth(node, "!="), must)

    first, *rest = node.operands
    match node.operator, first:
        case "and" | "or", _:
            parts = [_nested(operand, must and node.operator == "and") for operand in node.operands]
            return f"either {', or '.join(parts)}" if node.operator == "or" else _join(parts, "and")
        case "implies", _:
            return f"if {_clause(first, must=False)}, {_clause(rest[0], must)}"
        case "not", Operation(operator=operator) if operator in _NEGATIONS:
            return _clause(Operation(_NEGATIONS[operator], first.operands, BOOL), must)
        case "not", Operation() | Quantifier() if first.type == BOOL:
            return f"it {be} false that {_clause(first, must=False)}"
        case "not", _:
            return _clause(_truth(first, "=="), must)
        case "in" | "not in", _:
            options = _join(list(map(term, rest)), "or")
            return f"{term(first)} {be if node.operator == 'in' else not_be} {options}"
        case "fits", _:
            extent = f"{term(rest[0])} from {term(first)}" if first != _ZERO else term(rest[0])
            return f"a range of {extent} {'must fit' if must else 'fits'} within {term(rest[1])}"
        case "is_known", _ if first.type.kind is Kind.FLAGS:
            return f"{term(first)} {be} a combination of `{first.type.base}` bits"
        case "is_known", _:
            return f"{term(first)} {be} a value of `{first.type.base}`"
        case "==" | "!=", Operation(operator="%", operands=(value, divisor)) if rest == [_ZERO]:
            return f"{term(value)} {be if node.operator == '==' else not_be} a multiple of {term(divisor)}"
        case "==" | "!=", Operation(operator="&", operands=(value, flags)) if rest == [_ZERO]:
            verbs = ("must include", "must not include") if must else ("includes", "does not include")
            return f"{term(value)} {verbs[node.operator == '==']} {_join(_flags(flags), 'or')}"
        case "==", Operation() if first.type == BOOL:
            return f"{_clause(first, must)} exactly when {_clause(rest[0], must=False)}"
    terms = [term(operand) for operand in node.operands]
    return f"{terms[0]} {_RELATIONS[node.operator].format(*terms, be=be, not_be=not_be)}"


def _nested(node: Node, must: bool) -> str:
    is_compound = isinstance(node, Operation) and node.operator in ("and", "or", "implies")
    return f"({_clause(node, must)})" if is_compound else _clause(node, must)


def _truth(node: Node, operator: str) -> Operation:
    """The comparison that a bare value in a condition stands for."""
    if node.type.base in ("bool", "ur_bool_t") and not node.type.pointers:
        return Operation("==", (node, Constant("true" if operator == "!=" else "false", BOOL)), BOOL)
    return Operation(operator, (node, NULL if node.type.is_pointer or node.type.is_handle else _ZERO), BOOL)
