"""Editing the text of a configuration file. Nothing here touches a disk. Private to the collection."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .dialects import DIALECTS, Dialect
from .document import Document, Entry
from .errors import ConfigError, file_error, full_name
from .schema import Name, Schema
from .secrets import MASK, mask
from .settings import Option, Setting, entries_in_force, resolve, with_auth_sections
from .validate import problems_with, warnings_about

__all__ = ["Change", "Edit", "Option", "edit", "read_values", "rivals_in"]


class Change(NamedTuple):
    """The values are masked, and None where the option is absent. Several values are one to a line."""

    section: str
    key: str
    before: str | None
    after: str | None


class Edit(NamedTuple):
    text: str
    changes: list[Change]
    warnings: list[str]


def edit(
    text: str,
    options: Iterable[Option],
    schema: Schema | None,
    *,
    path: str,
    dialect: str = "oslo",
    validate: bool = True,
    purge: bool = False,
) -> Edit:
    """Make the text say what the options say, or raise a ConfigError that lists every problem.

    `path` only names the file in messages. `purge` removes every option that is not named.
    """
    options = list(options)
    syntax = DIALECTS[dialect]
    document = syntax.parse(text, path)
    schema = schema and with_auth_sections(schema, [document], options)
    settings, problems = resolve(options, schema, syntax)
    if schema and validate:
        problems += problems_with(settings, schema, document)
    if problems:
        raise ConfigError(problems)

    warnings = list(warnings_about(settings, schema, document)) if schema else []
    changes = []
    for setting in settings:
        if setting.texts is not None:
            changes += _apply(setting, setting.texts, document, schema, syntax, warnings)
    if purge:
        changes += _purge(settings, document, schema, syntax)
    if not changes:
        return Edit(text, [], warnings)
    edited = document.text()
    _read_back(settings, document, syntax.parse(edited, path), syntax, path)
    return Edit(edited, changes, warnings)


def read_values(text: str, *, path: str, dialect: str = "oslo") -> dict[Name, str]:
    """Each option's value in force, without its quotes and escapes. References are left as they are."""
    syntax = DIALECTS[dialect]
    entries = syntax.parse(text, path).entries
    return {name: syntax.unescape(syntax.effective(repeats).value) for name, repeats in entries.items()}


def rivals_in(
    other_text: str, options: Iterable[Option], schema: Schema | None, *, path: str
) -> list[tuple[Setting, Entry]]:
    """The lines of another file that give one of the options another value, or a further one."""
    syntax = DIALECTS["oslo"]
    document = syntax.parse(other_text, path)
    rivals = []
    for setting in resolve(options, schema, syntax)[0]:
        entries = entries_in_force(document, setting.names, setting.spec, syntax)
        if entries and setting.texts is not None and (setting.spec.multi or not _same(entries, setting, syntax)):
            rivals.append((setting, entries[0]))
    return rivals


def _apply(
    setting: Setting,
    texts: list[str],
    document: Document,
    schema: Schema | None,
    syntax: Dialect,
    warnings: list[str],
) -> list[Change]:
    # An old name that is still an option itself, or that other options also answer to, is not ours to remove.
    old_names = [
        name
        for name in setting.names[1:]
        if name in document.entries and schema and schema.current_name(*name) == setting.name
    ]
    before = entries_in_force(document, [setting.name, *old_names], setting.spec, syntax)
    lines = document.entries.get(setting.name, [])
    if texts and lines and not setting.spec.multi:
        lines = [syntax.effective(lines)]
    if not old_names and _same(lines, setting, syntax):
        return []

    for entry, text in zip(lines, texts):
        if syntax.comparable(entry.value, setting.spec) != syntax.comparable(text, setting.spec):
            document.replace(entry, syntax.written(text))
    for text in texts[len(lines) :]:
        document.add(*setting.name, syntax.written(text))
    for entry in lines[len(texts) :]:
        document.remove(entry)
    for name in old_names:
        warnings.append(
            f"{full_name(*name)}, a deprecated name of {full_name(*setting.name)}, is taken out of the file."
        )
        for entry in document.entries[name]:
            document.remove(entry)

    def shown(values: Iterable[str]) -> str | None:
        masked = [setting.shown(syntax.unescape(value), schema) for value in values]
        return "\n".join(masked) if masked else None

    if not texts and _is_stray(setting.name, schema):
        return [Change(*setting.name, MASK, None)]
    return [Change(*setting.name, shown(entry.value for entry in before), shown(texts))]


def _purge(settings: Iterable[Setting], document: Document, schema: Schema | None, syntax: Dialect) -> Iterator[Change]:
    named = {name for setting in settings for name in setting.names}
    for name, entries in document.entries.items():
        if name not in named:
            for entry in entries:
                document.remove(entry)
            values = [mask(*name, syntax.unescape(entry.value), schema) for entry in entries]
            yield Change(*name, MASK if _is_stray(name, schema) else "\n".join(values), None)


def _is_stray(name: Name, schema: Schema | None) -> bool:
    """Nothing tells whether such an option is a misspelt password, so its value is not shown."""
    return schema is not None and schema.spec(*name) is None


def _same(entries: Sequence[Entry], setting: Setting, syntax: Dialect) -> bool:
    present = [syntax.comparable(entry.value, setting.spec) for entry in entries]
    return present == [syntax.comparable(text, setting.spec) for text in setting.texts or ()]


def _read_back(settings: Sequence[Setting], old: Document, new: Document, syntax: Dialect, path: str) -> None:
    """Refuse an edit that odd indentation would make the service read in another way than was meant."""
    ours = {name for setting in settings for name in setting.names}
    wrong = [
        setting.name
        for setting in settings
        if setting.texts is not None
        and not _same(entries_in_force(new, [setting.name], setting.spec, syntax), setting, syntax)
    ]
    wrong += [
        name
        for name, entries in new.entries.items()
        if name not in ours
        and [entry.value for entry in entries] != [entry.value for entry in old.entries.get(name, ())]
    ]
    if wrong:
        raise file_error(path, f"the indentation around {full_name(*wrong[0])} would change what the edit means")
