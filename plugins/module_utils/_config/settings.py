"""What an edit asks for, resolved to current names and the text to write. Private to the collection."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .dialects import Dialect
from .document import Document, Entry
from .errors import BadValue, Problem, full_name
from .schema import Name, Schema, Spec
from .secrets import MASK, is_plain_url, is_secret, mask
from .values import implied_spec

# Puppet's words for "remove the option" and "leave it as it is".
SERVICE_DEFAULT = "<SERVICE DEFAULT>"
IMMUTABLE = "<_IMMUTABLE_>"


@dataclass(frozen=True)
class Option:
    """A wanted value, or None to remove the option."""

    section: str
    key: str
    value: Any = field(repr=False)
    # Hide all of the value, even of a URL. It implies `literal`.
    secret: bool = False
    # The value holds no references: escape what would be taken for one.
    literal: bool = False
    # Write a list as one line per item, although no schema says so.
    multi: bool = False


class Setting(NamedTuple):
    option: Option
    # The current name, then the deprecated ones, in the order in which the service looks for them.
    names: list[Name]
    spec: Spec
    # One for each line; none to remove the option, and None to leave it as it is.
    texts: list[str] | None

    @property
    def name(self) -> Name:
        return self.names[0]

    def problem(self, message: str) -> Problem:
        return Problem(self.option.section, self.option.key, message)

    def shown(self, text: str, schema: Schema | None) -> str:
        return MASK if self.option.secret else mask(*self.name, text, schema)


def entries_in_force(document: Document, names: list[Name], spec: Spec, dialect: Dialect) -> list[Entry]:
    """The lines from which the service would take an option if this were its only file."""
    present = [document.entries[name] for name in names if name in document.entries]
    if spec.multi:
        return [entry for entries in reversed(present) for entry in entries]
    return [dialect.effective(present[0])] if present else []


def with_auth_sections(schema: Schema, documents: Iterable[Document], options: Iterable[Option] = ()) -> Schema:
    """Let the schema know the sections that these files and options name in an auth_section."""
    named = [str(option.value) for option in options if option.key == "auth_section" and option.value]
    for document in documents:
        named += [entries[-1].value for (_section, key), entries in document.entries.items() if key == "auth_section"]
    return schema.with_auth_sections(named)


def resolve(options: Iterable[Option], schema: Schema | None, dialect: Dialect) -> tuple[list[Setting], list[Problem]]:
    """One setting for each option, however many names it was given under."""
    settings: dict[Name, Setting] = {}
    problems = []
    for option in options:
        if not _fits(dialect.section_pattern, option.section):
            problems.append(Problem(_harmless(option.section), "", "cannot be the name of a section"))
            continue
        if not _fits(dialect.key_pattern, option.key):
            problems.append(Problem(option.section, _harmless(option.key), "cannot be the name of an option"))
            continue
        try:
            setting = _setting(option, schema, dialect)
        except BadValue as error:
            problems.append(Problem(option.section, option.key, str(error)))
            continue
        rival = settings.setdefault(setting.name, setting)
        if setting.texts and not rival.texts:
            settings[setting.name] = setting
        elif setting.texts and setting.texts != rival.texts:
            other = full_name(rival.option.section, rival.option.key)
            problems.append(setting.problem(f"is the same option as {other}, which is given another value"))
    return list(settings.values()), problems


def _setting(option: Option, schema: Schema | None, dialect: Dialect) -> Setting:
    section, key, value = dialect.section(option.section), option.key, option.value
    names = schema.names(section, key) if schema else [(section, key)]
    spec = (schema.spec(section, key) if schema else None) or (
        Spec(multi=True) if option.multi else implied_spec(value)
    )
    if value in (None, SERVICE_DEFAULT, [SERVICE_DEFAULT]):
        return Setting(option, names, spec, [])
    if value == IMMUTABLE:
        return Setting(option, names, spec, None)
    secret = is_secret(*names[0], value, schema) and not is_plain_url(*names[0], value, schema)
    return Setting(option, names, spec, dialect.texts(value, spec, literal=option.literal or option.secret or secret))


def _fits(pattern: str, name: str) -> bool:
    return name.isprintable() and re.fullmatch(pattern, name) is not None


def _harmless(name: str) -> str:
    """The start of a bad name: the rest may be a value that was typed in the wrong place."""
    start = re.split(r"[=:\]\r\n]", name, maxsplit=1)[0]
    return ascii(start if start == name else name[: len(start) + 1] + "...")
