# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Checks on what a task asks for, shared by flavors, aggregates and services. Private to this collection."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from .errors import refuse

MAX_LENGTH = 255


def one_or_many(key: str, fields: dict[str, Any], settings: dict[str, tuple[dict[str, Any], Any]]) -> dict[str, Any]:
    """Options for one object at the top level, or a list of them under `key`.

    `settings` maps an option to its spec and default. At the top level it holds for each entry that does not set it.
    """
    entry = {**fields, **{name: spec for name, (spec, _default) in settings.items()}}
    top = {**fields, **{name: {**spec, "default": default} for name, (spec, default) in settings.items()}}
    return {**top, key: {"type": "list", "elements": "dict", "options": entry}}


def entries(params: dict[str, Any], key: str, fields: Iterable[str], settings: Iterable[str]) -> list[dict[str, Any]]:
    """The objects of a task whose options came from `one_or_many`."""
    if params[key] is None:
        return [{name: params[name] for name in (*fields, *settings)}]
    refuse([f"{name} belongs inside each entry of {key}." for name in fields if params[name] is not None])
    return [{**entry, **{name: params[name] for name in settings if entry[name] is None}} for entry in params[key]]


def names(listed: Iterable[str]) -> list[str]:
    """Ansible splits "a, b" at the comma, and leaves the space."""
    return list(dict.fromkeys(name.strip() for name in listed if name.strip()))


def selected(wanted: list[str] | None, *values: str | None) -> bool:
    """Whether an object with these values passes the filter of an info module."""
    return wanted is None or not set(names(wanted)).isdisjoint(values)


def repeated(kind: str, values: Iterable[str]) -> Iterator[str]:
    """Nova's database does not tell names apart by case."""
    for value, count in Counter(value.lower() for value in values).items():
        if count > 1:
            yield f"{kind} {value} is listed {count} times."


def name_problems(what: str, name: str | None) -> Iterator[str]:
    if not name:
        yield f"{what} is missing."
    elif len(name) > MAX_LENGTH or name != name.strip() or not name.isprintable():
        yield f"{what} {name[:MAX_LENGTH]!r} must be at most 255 printable characters, with no space at either end."


def property_problems(what: str, properties: dict[Any, Any] | None) -> Iterator[str]:
    for key, value in (properties or {}).items():
        if not re.fullmatch(r"[a-zA-Z0-9_:. -]{1,255}", str(key)):
            yield f"{what} key {key!r} must be 1 to 255 letters, digits, spaces or any of - _ : ."
        if isinstance(value, (dict, list)):
            yield f"{what} {key} must be text, a number or a boolean, not a {type(value).__name__}."
        elif len(str(value)) > MAX_LENGTH:
            yield f"{what} {key} is longer than 255 characters."


def merged_properties(current: dict[str, str], wanted: dict[Any, Any] | None, exact: bool) -> dict[str, str]:
    """Extra specs or metadata, as Nova should hold them: all text, and without the keys set to null."""
    if wanted is None:
        return dict(current)
    merged = {} if exact else dict(current)
    for key, value in ((str(key), value) for key, value in wanted.items()):
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, bool):
            # Other tools store a YAML boolean as "True".
            text = str(value).lower()
            merged[key] = current[key] if current.get(key, "").lower() == text else text
        else:
            merged[key] = str(value)
    return merged


def changed_properties(before: dict[str, str], after: dict[str, str]) -> dict[str, str]:
    return {key: value for key, value in after.items() if before.get(key) != value}
