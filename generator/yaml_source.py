"""Reads YAML into plain values that remember their lines, within fixed limits."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from generator.diagnostics import Diagnostics, Location

MAX_BYTES = 4 * 1024 * 1024
MAX_DEPTH = 32
MAX_VALUES = 500_000


class Map(dict[str, Any]):
    def __init__(self, origin: Location) -> None:
        super().__init__()
        self.origin = origin
        self.origins: dict[str, Location] = {}

    def at(self, key: str) -> Location:
        return self.origins.get(key, self.origin)


class Seq(list[Any]):
    def __init__(self, origin: Location) -> None:
        super().__init__()
        self.origin = origin
        self.origins: list[Location] = []

    def at(self, index: int) -> Location:
        return self.origins[index]


def located(parent: Map, key: str) -> list[tuple[Any, Location]]:
    """The items under `key`, which may be a list, a single item or absent."""
    items = parent.get(key, [])
    if isinstance(items, list):
        return list(zip(items, getattr(items, "origins", []), strict=True))
    return [(items, parent.at(key))]


@dataclass(frozen=True)
class _Anchored:
    value: Any
    size: int
    height: int


class _Reader:
    """Builds values from parser events, so that it can stop at a limit before the rest is parsed."""

    def __init__(self, text: str, file: str, diagnostics: Diagnostics) -> None:
        self.loader: Any = yaml.CSafeLoader(text)
        self.file = file
        self.diagnostics = diagnostics
        self.anchors: dict[str, _Anchored] = {}
        self.values = 0
        self.deepest = 0

    def document(self) -> Any:
        self.loader.get_event()
        if isinstance(self.loader.get_event(), yaml.StreamEndEvent):
            return None
        value = self.value(self.loader.get_event(), 0)
        self.loader.get_event()
        if not isinstance(event := self.loader.get_event(), yaml.StreamEndEvent):
            raise self.refusal(event, "a file holds one YAML document, but a second one starts here")
        return value

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if not (anchored := self.anchors.get(str(event.anchor))):
                raise self.refusal(event, f"the alias '*{event.anchor}' has no finished anchor before it")
            self.count(event, anchored.size, depth + anchored.height)
            return anchored.value
        if event.tag:
            raise self.refusal(event, f"the YAML tag '{event.tag}' has no meaning here")

        values_before, deepest_before, self.deepest = self.values, self.deepest, 0
        self.count(event, 1, depth)
        value: Any
        if isinstance(event, yaml.MappingStartEvent):
            value = self.mapping(event, depth + 1)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(event, depth + 1)
        else:
            value = self.scalar(event)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(value, self.values - values_before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_before)
        return value

    def count(self, event: Any, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise self.refusal(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if self.values > MAX_VALUES:
            raise self.refusal(event, f"more than the limit of {MAX_VALUES:,} values, with aliases expanded")

    def scalar(self, event: Any) -> Any:
        # Long texts count for more, or aliases of one could still fill the memory.
        self.count(event, len(event.value) // 64, 0)
        tag = self.loader.resolve(yaml.ScalarNode, event.value, event.implicit)
        if not tag.endswith((":int", ":bool", ":null", ":float")):
            return unicodedata.normalize("NFC", event.value)
        try:
            return self.loader.construct_object(yaml.ScalarNode(tag, event.value))
        except ValueError:
            raise self.refusal(event, f"'{event.value[:40]}' is not a usable number") from None

    def mapping(self, start: Any, depth: int) -> Map:
        result = Map(self.locate(start))
        while not isinstance(event := self.loader.get_event(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refusal(event, "a key must be plain text")
            key, value = event.value, self.value(self.loader.get_event(), depth)
            if key in result:
                message = f"duplicate key '{key}'; the first is on line {result.at(key).line}"
                self.diagnostics.report(self.locate(event), message)
            else:
                result[key], result.origins[key] = value, self.locate(event)
        return result

    def sequence(self, start: Any, depth: int) -> Seq:
        result = Seq(self.locate(start))
        while not isinstance(event := self.loader.get_event(), yaml.SequenceEndEvent):
            result.append(self.value(event, depth))
            result.origins.append(self.locate(event))
        return result

    def locate(self, event: Any) -> Location:
        return Location(self.file, event.start_mark.line + 1)

    @staticmethod
    def refusal(event: Any, problem: str) -> yaml.MarkedYAMLError:
        return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)


def _syntax_message(error: yaml.MarkedYAMLError) -> str:
    message = str(error.problem)
    if error.context and error.context_mark:
        message += f", {error.context} that starts on line {error.context_mark.line + 1}"
    if isinstance(error, yaml.scanner.ScannerError | yaml.parser.ParserError):
        message += "; check the indentation (spaces, no tabs) and quote text that holds ': '"
    return message


def read(path: Path, file: str, diagnostics: Diagnostics) -> Map | None:
    """The mapping in `path`, or None after a mistake was reported against `file`."""
    data = b""
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        size = len(data)
        # Inside a folded text, YAML would keep trailing spaces that no editor shows.
        data = b"\n".join(line.rstrip() for line in data.split(b"\n"))
        if size > MAX_BYTES:
            line, message = 1, f"larger than the limit of {MAX_BYTES // 2**20} MiB"
        elif isinstance(document := _Reader(data.decode("utf-8-sig"), file, diagnostics).document(), Map):
            return document
        else:
            line, message = 1, "expected keys and values, such as 'title: Queues'"
    except OSError as error:
        line, message = 1, f"cannot be read: {error.strerror}"
    except UnicodeDecodeError as error:
        line, message = data.count(b"\n", 0, error.start) + 1, "not UTF-8 text; save the file as UTF-8"
    except yaml.reader.ReaderError as error:
        line, message = data.count(b"\n", 0, error.position) + 1, f"{error.reason}; save it as plain UTF-8"
    except yaml.MarkedYAMLError as error:
        line, message = error.problem_mark.line + 1 if error.problem_mark else 1, _syntax_message(error)
    diagnostics.report(Location(file, line), message)
    diagnostics.excuse(data.decode("latin-1").replace("\0", ""))
    return None
