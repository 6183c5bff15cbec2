"""Holds documents against spec/schema.json, and words what it finds."""

import json
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from generator.diagnostics import Diagnostics, Location, suggestion
from generator.yaml_source import Map

_TYPE_WORDS = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "object": "keys and values",
    "string": "text",
}


class Schema:
    def __init__(self, path: Path) -> None:
        self._root = json.loads(path.read_text(encoding="utf-8-sig"))

    def faulty_paths(
        self, document: Map, part: str | None, diagnostics: Diagnostics
    ) -> list[tuple[Any, ...]]:
        """Reports every mistake, and returns where those are that leave a value unusable."""
        schema = self._inlined(self._root["$defs"][part] if part else self._root)
        faulty = []
        for error in Draft202012Validator(schema).iter_errors(document):
            for where, message in _describe(error, document):
                diagnostics.report(where, message)
            if "propertyNames" in error.absolute_schema_path:
                faulty.append((*error.absolute_path, error.instance))
            elif error.validator != "additionalProperties":
                faulty.append(tuple(error.absolute_path))
        return faulty

    def _inlined(self, node: Any) -> Any:
        """Resolving references once, and not for every value, halves the time of validation."""
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return self._inlined(self._root["$defs"][node["$ref"].rpartition("/")[2]])
        return {key: self._inlined(value) for key, value in node.items() if key not in ("$defs", "$schema")}


def _describe(error: ValidationError, document: Map) -> list[tuple[Location, str]]:
    where, subject = document.origin, "the file"
    node: Any = document
    for step in error.absolute_path:
        where, node = node.at(step), node[step]
        subject = f"'{step}'" if isinstance(step, str) else f"an item of {subject}"
    schema: Any = error.schema
    expected: Any = error.validator_value
    found = _show(error.instance)
    strangers = (
        [key for key in node if key not in schema.get("properties", ())] if isinstance(node, Map) else []
    )

    if "propertyNames" in error.absolute_schema_path:
        return [(node.at(error.instance), f"{found} is not {schema['title']}")]
    match error.validator:
        case "additionalProperties":
            known = schema["properties"]
            return [(node.at(key), f"unknown key '{key}'{_key_hint(node, key, known)}") for key in strangers]
        case "required":
            # A misspelt key is one mistake, not two.
            absent = [key for key in expected if key not in node and not suggestion(key, strangers)]
            return [(where, f"{subject} needs the key '{key}'") for key in absent]
        case "type":
            wanted = " or ".join(
                _TYPE_WORDS[name] for name in ([expected] if isinstance(expected, str) else expected)
            )
            return [(where, f"{subject} must be {wanted}, not {found}")]
        case "enum":
            hint = suggestion(str(error.instance), expected)
            return [(where, f"{subject} must be one of {', '.join(expected)}, not {found}{hint}")]
        case "pattern":
            return [(where, f"{subject} must be {schema['title']}, not {found}")]
        case "minLength" | "minItems":
            return [(where, f"{subject} must not be empty")]
        case "minimum" | "maximum":
            return [
                (where, f"{subject} must be from {schema['minimum']} to {schema['maximum']:#x}, not {found}")
            ]
    return [(where, f"{subject}: {error.message}")]


def _key_hint(node: Map, key: str, known: list[str]) -> str:
    if node[key] is None and (" " in key or key.endswith(".")):
        return "; inside { }, quote text that holds a comma"
    return suggestion(key, known)


def _show(value: Any) -> str:
    if isinstance(value, dict | list):
        return _TYPE_WORDS["object" if isinstance(value, dict) else "array"]
    return "empty" if value is None else f"'{str(value)[:60]}'"
