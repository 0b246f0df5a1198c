"""A configuration file as lines, changed in place so that all other bytes stay. Private to the collection."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from .schema import Name

_SAMPLE = re.compile(r"[#;]( ?)((?:set )?[\w.-]+) *=")


class Entry(NamedTuple):
    """One assignment, on the lines from `start` up to `end`, counted from 0."""

    section: str
    key: str
    # As the service's parser returns it: unquoted, but with references and escapes still in it.
    value: str
    start: int
    end: int
    # What stands before and after the value.
    prefix: str
    suffix: str = ""


def split_lines(text: str) -> list[str]:
    """Split as a file is read: unlike str.splitlines, not at form feeds or Unicode separators."""
    return io.StringIO(text, newline="").readlines()


class Document:
    """Edits are noted against the original line numbers, and applied together by `text`."""

    def __init__(self, lines: list[str], headers: dict[int, str], entries: list[Entry]) -> None:
        self._lines = lines
        self._headers = headers
        self.entries: dict[Name, list[Entry]] = {}
        # For each section, the line after which a new option goes. Line -1 heads a file without sections.
        self._last_line = {section: number for number, section in headers.items()}
        self._indent: dict[str, str] = {}
        for entry in entries:
            self.entries.setdefault((entry.section, entry.key), []).append(entry)
            self._last_line[entry.section] = entry.end - 1
            self._indent[entry.section] = entry.prefix[: len(entry.prefix) - len(entry.prefix.lstrip(" \t"))]
        self._last_line[""] = len(lines) - 1
        self._newline = (_line_end(lines[0]) if lines else "") or "\n"
        self._replaced: dict[int, str] = {}
        self._added: dict[int, list[str]] = {}
        self._new_sections: dict[str, list[str]] = {}

    def remove(self, entry: Entry) -> None:
        self._replaced.update(dict.fromkeys(range(entry.start, entry.end), ""))

    def replace(self, entry: Entry, written: str) -> None:
        """Give an entry a new value, keeping its separator and spacing."""
        self.remove(entry)
        prefix = entry.prefix + " " if entry.prefix.endswith((" =", " :")) else entry.prefix
        ending = _line_end(self._lines[entry.end - 1])
        self._replaced[entry.start] = self._assignment(prefix, written) + entry.suffix + ending

    def add(self, section: str, key: str, written: str) -> None:
        """Add a line after the option's last one, or after its commented sample, or to the end of its section."""
        line = self._assignment(f"{self._indent.get(section, '')}{key} = ", written) + self._newline
        if (section, key) in self.entries:
            after = self.entries[section, key][-1].end - 1
        elif section in self._last_line:
            after = self._samples.get((section, key), self._last_line[section])
        else:
            self._new_sections.setdefault(section, []).append(line)
            return
        self._added.setdefault(after, []).append(line)

    def text(self) -> str:
        parts = list(self._added.get(-1, ()))
        for number, line in enumerate(self._lines):
            parts.append(self._replaced.get(number, line))
            if number in self._added:
                self._end_line(parts)
                parts += self._added[number]
        parts = [part for part in parts if part]
        for section, lines in self._new_sections.items():
            self._end_line(parts)
            if parts and parts[-1].strip():
                parts.append(self._newline)
            parts += [f"[{section}]{self._newline}", *lines]
        return "".join(parts)

    def _end_line(self, parts: list[str]) -> None:
        if parts and parts[-1] and not _line_end(parts[-1]):
            parts[-1] += self._newline

    def _assignment(self, prefix: str, written: str) -> str:
        first, *more = written.split("\n")
        indent = " " * (len(prefix) - len(prefix.lstrip()) + 4)
        return self._newline.join([(prefix + first).rstrip(" "), *(indent + line for line in more)])

    @cached_property
    def _samples(self) -> dict[Name, int]:
        inside_values = _lines_of([entry for entries in self.entries.values() for entry in entries])
        samples: dict[Name, int] = {}
        # Help text is written "# key = value", so a "#key = value" is the better sign of the sample.
        spaced: dict[Name, int] = {}
        section = ""
        for number, line in enumerate(self._lines):
            section = self._headers.get(number, section)
            sample = _SAMPLE.match(line)
            if sample and number not in inside_values:
                (spaced if sample[1] else samples)[section, sample[2]] = number
        return {**spaced, **samples}


def _lines_of(entries: Sequence[Entry]) -> set[int]:
    return {number for entry in entries for number in range(entry.start, entry.end)}


def _line_end(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]
