"""Collects the mistakes of one run, each with its file and line."""

import difflib
import fnmatch
import re
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Location:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class GeneratorError(Exception):
    """Its text is ready for the user, one mistake per line."""


def suggestion(name: str, known: Iterable[str]) -> str:
    near = difflib.get_close_matches(name[:200], list(known), n=1, cutoff=0.7)
    return f"; did you mean '{near[0]}'?" if near else ""


class Diagnostics:
    # Each search for a near name scans all known names, so a flood of mistakes goes without.
    MOST_SUGGESTIONS = 100

    def __init__(self) -> None:
        self._mistakes: set[tuple[Location, str]] = set()
        self._excused: set[str] = set()

    def report(self, where: Location, message: str) -> None:
        self._mistakes.add((where, " ".join(message.splitlines())))

    def unknown(self, where: Location, what: str, name: str, known: Iterable[str]) -> None:
        if not self.is_excused(name):
            hint = suggestion(name, known) if len(self._mistakes) < self.MOST_SUGGESTIONS else ""
            self.report(where, f"unknown {what} '{name}'{hint}")

    def excuse(self, text: str) -> None:
        """Marks the names in `text` as lost to a reported mistake, so that their uses add no more."""
        self._excused.update(re.findall(r"\w+", text))

    @property
    def has_lost_names(self) -> bool:
        return bool(self._excused)

    def is_excused(self, name: str) -> bool:
        """`name` may be a glob."""
        return bool(fnmatch.filter(self._excused, name)) if "*" in name else name in self._excused

    def stop_if_any(self) -> None:
        if self._mistakes:
            raise GeneratorError("\n".join(f"{where}: {text}" for where, text in sorted(self._mistakes)))
