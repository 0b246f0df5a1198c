"""Parsers that read a file as its service does. Private to the collection.

An error gives the line's number and never its text, which may hold a secret.
"""

from __future__ import annotations

import re

from .document import Document, Entry, split_lines
from .errors import ConfigError, file_error
from .schema import Name, normal_section

_SEPARATOR = re.compile(r"[=:]\s*")
_NO_SECTION = "an option stands before the first [section]"

_SCALAR = r'''(?:"""[\s\S]*?"""|"[^"\n]*"|'[^'\n]*'|[-+]?\d+)'''
_GAP = r"(?:\s|#[^\n]*\n)*"
_LIBVIRT_LIST = rf"\[{_GAP}(?:{_SCALAR}{_GAP}(?:,{_GAP}{_SCALAR}{_GAP})*(?:,{_GAP})?)?\]"
_LIBVIRT_ENTRY = (
    rf"([ \t]*([A-Za-z][\w.]*)[ \t]*=[ \t]*)({_SCALAR}|{_LIBVIRT_LIST})([ \t;]*(?:#[^\r\n]*)?)(?=[\r\n]|\Z)"
)


def parse_oslo(text: str, path: str) -> Document:
    lines = _lines(text, path)
    headers: dict[int, str] = {}
    entries: list[Entry] = []
    section = None
    numbered = enumerate(lines)
    for number, line in numbered:
        if line[0] in "#;":
            continue
        line = line.rstrip()
        if not line:
            continue
        if line[0] in " \t":
            raise file_error(path, "the line is indented, but there is no value above it to continue", number + 1)
        if line[0] == "[":
            if line[-1] != "]" or len(line) == 2:
                raise file_error(path, "a section header is [name], with nothing after it", number + 1)
            section = headers[number] = normal_section(line[1:-1])
            continue
        key, prefix = _assignment(line, path, number)
        if section is None:
            raise _foreign(line, path, number, _NO_SECTION)
        value = line[len(prefix) :]
        parts = [value[1:-1] if is_quoted(value) else value]
        end = number + 1
        while end < len(lines) and lines[end][0] in " \t" and lines[end].strip():
            parts.append(next(numbered)[1].strip())
            end += 1
        entries.append(Entry(section, key, "\n".join(parts), number, end, prefix))
    return Document(lines, headers, entries)


def parse_swift(text: str, path: str) -> Document:
    """The grammar of configparser, where a value goes on as long as lines are indented further than its first."""
    lines = _lines(text, path)
    headers: dict[int, str] = {}
    entries: dict[Name, Entry] = {}
    section = None
    last = None
    for number, line in enumerate(lines):
        content = line.strip()
        if not content or content[0] in "#;":
            continue
        if last and _indent(line) > _indent(last.prefix):
            blanks = sum(not skipped.strip() for skipped in lines[last.end : number])
            last = last._replace(value=last.value + "\n" * (blanks + 1) + content, end=number + 1)
        elif content[0] == "[" and content.rfind("]") > 1:
            section, last = content[1 : content.rfind("]")], None
            if section != "DEFAULT" and section in headers.values():
                raise file_error(path, "the section is there twice, which Swift refuses", number + 1)
            headers[number] = section
            continue
        else:
            key, prefix = _assignment(line.rstrip(), path, number)
            if section is None:
                raise _foreign(content, path, number, _NO_SECTION)
            if (section, key) in entries:
                raise file_error(path, "the option is in its section twice, which Swift refuses", number + 1)
            last = Entry(section, key, line.rstrip()[len(prefix) :], number, number + 1, prefix)
        entries[last.section, last.key] = last
    return Document(lines, headers, list(entries.values()))


def parse_libvirt(text: str, path: str) -> Document:
    """An entry's value is the text of its number, quoted string or list."""
    lines = _lines(text, path)
    entries: list[Entry] = []
    pattern = re.compile(_LIBVIRT_ENTRY)
    offset = end = 0
    for number, line in enumerate(lines):
        if number >= end and line.strip()[:1] not in ("", "#"):
            found = pattern.match(text, offset)
            if not found:
                raise file_error(path, 'expected name = 1, name = "text" or name = [ "a", "list" ]', number + 1)
            end = number + len(split_lines(found[0]))
            entries.append(Entry("", found[2], found[3], number, end, found[1], found[4]))
        offset += len(line)
    return Document(lines, {}, entries)


def libvirt_items(value: str) -> list[str]:
    """The numbers and quoted strings in a value."""
    return [item for item in re.findall(rf"{_SCALAR}|#[^\n]*", value) if item[0] != "#"]


def is_quoted(value: str) -> bool:
    return value[:1] in ("'", '"') and value[0] == value[-1]


def _lines(text: str, path: str) -> list[str]:
    if text.startswith("\ufeff"):
        raise file_error(path, "a byte order mark (BOM) stops the service from reading the file. Save it without", 1)
    return split_lines(text)


def _assignment(line: str, path: str, number: int) -> tuple[str, str]:
    separator = _SEPARATOR.search(line)
    key = line[: separator.start()].strip() if separator else ""
    if not separator or not key:
        raise _foreign(line, path, number, "expected [section], name = value or a comment")
    return key, line[: separator.end()]


def _foreign(line: str, path: str, number: int, message: str) -> ConfigError:
    """Say what kind of file this seems to be instead."""
    if line.startswith("--"):
        message += "; this looks like a file of command-line flags"
    elif line.startswith(("{%", "{{", "{#", "<%")):
        message += "; this looks like a template that was not rendered"
    elif line.startswith("{"):
        message += "; this looks like JSON"
    return file_error(path, message, number + 1)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
