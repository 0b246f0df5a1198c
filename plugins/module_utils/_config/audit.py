"""What a service makes of all its files together. Private to the collection."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from .dialects import DIALECTS
from .document import Entry
from .errors import BadValue, full_name
from .references import unescape
from .schema import Name, Schema, Spec
from .secrets import is_secret, mask
from .settings import entries_in_force, with_auth_sections
from .validate import MOST_SUGGESTIONS, check_value, why_unknown

_OSLO = DIALECTS["oslo"]


class _Line(NamedTuple):
    file: str
    entry: Entry

    @property
    def place(self) -> dict[str, Any]:
        return {"file": self.file, "line": self.entry.start + 1}

    def finding(self, message: str) -> dict[str, Any]:
        return {"section": self.entry.section, "key": self.entry.key, **self.place, "message": message}


def audit(texts: Mapping[str, str], schema: Schema) -> dict[str, Any]:
    """`texts` maps each file to its text, in the order in which the service reads them."""
    documents = {file: _OSLO.parse(text, file) for file, text in texts.items()}
    schema = with_auth_sections(schema, documents.values())
    lines = [
        _Line(file, entry)
        for file, document in documents.items()
        for entry in sorted((entry for entries in document.entries.values() for entry in entries), key=_position)
    ]

    in_force: dict[Name, list[_Line]] = {}
    for name in dict.fromkeys(name for line in lines for name in _read_as(line.entry, schema)):
        spec = schema.spec(*name) or Spec()
        for file, document in documents.items():
            found = [_Line(file, entry) for entry in entries_in_force(document, schema.names(*name), spec, _OSLO)]
            if found:
                in_force[name] = in_force.get(name, []) + found if spec.multi else found

    report: dict[str, Any] = {"options": {}, "unknown": [], "deprecated": [], "shadowed": [], "invalid": []}
    _describe_lines(lines, in_force, schema, report)
    _describe_options(in_force, schema, report)
    return report


def _position(entry: Entry) -> int:
    return entry.start


def _read_as(entry: Entry, schema: Schema) -> list[Name]:
    name = (entry.section, entry.key)
    return [name] if entry.key in schema.section(entry.section) else schema.successors(*name)


def _describe_lines(
    lines: list[_Line], in_force: Mapping[Name, list[_Line]], schema: Schema, report: dict[str, Any]
) -> None:
    used = {line for winners in in_force.values() for line in winners}
    for line in lines:
        name = (line.entry.section, line.entry.key)
        current = _read_as(line.entry, schema)
        if not current:
            suggest = len(report["unknown"]) < MOST_SUGGESTIONS
            report["unknown"].append(line.finding(why_unknown(*name, schema, suggest=suggest)))
            continue
        if current != [name]:
            report["deprecated"].append(line.finding(f"is now {' and '.join(full_name(*new) for new in current)}"))
        elif (schema.spec(*name) or Spec()).deprecated:
            report["deprecated"].append(line.finding("will be removed in a later release"))
        if line not in used:
            winner = in_force[current[0]][0].place
            message = f"loses to {winner['file']}, line {winner['line']}"
            report["shadowed"].append({**line.finding(message), "by": winner})


def _describe_options(in_force: Mapping[Name, list[_Line]], schema: Schema, report: dict[str, Any]) -> None:
    texts = {name: [line.entry.value for line in lines] for name, lines in in_force.items()}
    for name, lines in in_force.items():
        spec = schema.spec(*name) or Spec()
        for line in lines:
            try:
                check_value(name, line.entry.value, spec, schema, texts)
            except BadValue as error:
                report["invalid"].append(line.finding(str(error)))
        values = [unescape(text) for text in texts[name]]
        shown = [mask(*name, value, schema) for value in values]
        report["options"].setdefault(name[0], {})[name[1]] = {
            "value": shown if spec.multi else shown[0],
            "secret": any(is_secret(*name, value, schema) for value in values),
            **lines[0].place,
            **({"sources": [line.place for line in lines]} if spec.multi else {}),
        }
