"""Turns a value as people type it into the type that its parameter has. Private."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ansible.module_utils.common.validation import check_type_bool, check_type_float, check_type_int

from .table import Parameter


def _text(value: Any) -> str:
    # YAML has already turned `no` and `off` into booleans, so what was typed is lost.
    if isinstance(value, bool | list | dict):
        raise TypeError
    return str(value)


def _number(check: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def convert(value: Any) -> Any:
        if isinstance(value, bool):
            raise TypeError
        return check(value)

    return convert


def _list(value: Any) -> list[str]:
    items = value if isinstance(value, list) else _text(value).split(",")
    return [text for item in items if (text := _text(item).strip())]


def _pairs(value: Any) -> list[str]:
    return [f"{key}={_text(item)}" for key, item in value.items()] if isinstance(value, dict) else _list(value)


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _mapping(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise TypeError
    return value


TYPES: dict[str, tuple[Callable[[Any], Any], str]] = {
    "str": (_text, "text (in quotes, if YAML would read it as something else)"),
    "bool": (check_type_bool, "true or false"),
    "int": (_number(check_type_int), "a whole number"),
    "float": (_number(check_type_float), "a number"),
    "list": (_list, "a list of words, or words separated by commas"),
    "pairs": (_pairs, "a mapping, or a list of name=value words"),
    "items": (_items, "a list"),
    "dict": (_mapping, "a mapping"),
    "raw": (lambda value: value, "anything"),
}


def convert(parameter: Parameter, value: Any) -> Any:
    """Raises ValueError, with a message that is fit to show."""
    # A switch that writes no option has no unset state: null must not stop a service.
    if value in (None, "") and parameter.type == "bool" and not parameter.options:
        return parameter.default
    # Puppet's classes use false, and TripleO's templates the empty string, for "not set".
    if value is None or (value is False and parameter.type not in ("bool", "raw")):
        return None
    if value == "" and (parameter.type != "str" or parameter.choices):
        return None
    # A retired parameter is answered with its successor, whatever its value looks like.
    check, expected = TYPES["raw" if parameter.retired and parameter.type == "str" else parameter.type]
    shown = "" if parameter.secret or isinstance(value, list | dict) else f", not {value!r}"
    try:
        converted = check(value)
    except (TypeError, ValueError):
        raise ValueError(f"must be {expected}{shown}") from None
    if parameter.choices is not None:
        for item in _items(converted):
            if item not in parameter.choices:
                advice = f". {parameter.otherwise}" if parameter.otherwise else ""
                wrong = "" if parameter.secret else f", not {item!r}"
                raise ValueError(f"must be one of {', '.join(map(str, parameter.choices))}{wrong}{advice}")
    return converted
