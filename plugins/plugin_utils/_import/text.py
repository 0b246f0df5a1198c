"""The values that are more than plain data. Private."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

JINJA = re.compile(r"\{[{%#]|\A#jinja2:")


@dataclass(frozen=True)
class Reference:
    variable: str
    # Into the variable's mappings and lists.
    path: tuple[str | int, ...] = ()

    def __str__(self) -> str:
        return "{{ " + self.variable + "".join(f"[{json.dumps(step)}]" for step in self.path) + " }}"


@dataclass(frozen=True)
class Text:
    """Text with references in it. A reference that stands alone keeps its variable's type."""

    parts: tuple[str | Reference, ...]

    def __str__(self) -> str:
        return "".join(_inert(part) if isinstance(part, str) else str(part) for part in self.parts)


@dataclass(frozen=True)
class Expression:
    """Jinja of our own, which only Ansible can work out."""

    template: str


@dataclass(frozen=True)
class Missing:
    """A value that the operator must fill in."""

    reason: str


@dataclass(frozen=True)
class RoleDefault:
    """As if the variable were not set, whatever a wider group says."""


ENCRYPTED = Missing("it is encrypted with eyaml")


def _inert(text: str) -> str:
    """Imported text inside a template: whatever would start Jinja is printed by Jinja."""
    return re.sub(r"\{(?=[{%#]|\Z)|\A#(?=jinja2:)", lambda found: f"{{{{ '{found[0]}' }}}}", text)


def refer_to(variable: str) -> Text:
    return Text((Reference(variable),))


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


def map_leaves(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {key: map_leaves(item, change) for key, item in value.items()}
    return [map_leaves(item, change) for item in value] if isinstance(value, list) else change(value)


def outline(value: Any) -> str:
    """The value as text, with a word in place of each reference: enough to see a password in a URL."""

    def words(leaf: Any) -> Any:
        if isinstance(leaf, Text):
            return "".join(part if isinstance(part, str) else "x" for part in leaf.parts)
        return "" if isinstance(leaf, Missing | Expression | RoleDefault) else leaf

    return str(map_leaves(value, words))
