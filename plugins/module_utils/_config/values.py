"""From a value in a playbook to the text of an ini option. Private to the collection."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from .errors import BadValue
from .meaning import as_boolean
from .schema import Spec


def implied_spec(value: object) -> Spec:
    """What a value says about an option that no schema describes."""
    if isinstance(value, (list, tuple)):
        return Spec(multi=True) if any(isinstance(item, Mapping) for item in value) else Spec("list")
    if isinstance(value, Mapping):
        return Spec("dict")
    if str(value).lower() in ("true", "false"):
        return Spec("bool")
    return Spec("int" if isinstance(value, int) else "float" if isinstance(value, float) else "str")


def to_texts(value: object, spec: Spec) -> list[str]:
    """One text for each line that the option takes."""
    if not spec.multi:
        return [_text(value, spec)]
    items = value if isinstance(value, (list, tuple)) else [value]
    return [
        json.dumps(item) if isinstance(item, Mapping) and spec.type != "dict" else _text(item, spec) for item in items
    ]


def scalar_text(value: object, spec: Spec) -> str:
    if isinstance(value, bool):
        # YAML has turned a choice such as `off` into a boolean.
        words = [choice for choice in spec.choices if as_boolean(choice) is value]
        return str(words[0]) if words and spec.type == "str" else str(value).lower()
    if isinstance(value, float) and spec.type == "int" and value.is_integer():
        return str(int(value))
    if not isinstance(value, (str, int, float)):
        raise BadValue("cannot hold an empty item, or a list or mapping inside another")
    # No file can hold the line end that a YAML block or a vaulted file leaves after a value.
    text = str(value).replace("\r\n", "\n").rstrip("\n")
    if "\r" in text or "\0" in text or text != text.encode(errors="replace").decode():
        raise BadValue("cannot hold a carriage return, a NUL, or bytes that are not UTF-8")
    return text


def _text(value: object, spec: Spec) -> str:
    if isinstance(value, Mapping):
        if spec.type not in ("dict", "other"):
            raise BadValue("does not take a mapping")
        return _joined([_pair(key, item, spec) for key, item in value.items()], "{}", spec)
    if not isinstance(value, (list, tuple)):
        return scalar_text(value, spec)
    if spec.type in ("list", "dict", "other"):
        return _joined([scalar_text(item, spec.item) for item in value], "[]" if spec.type == "list" else "{}", spec)
    if len(value) != 1:
        raise BadValue("takes one value, not a list")
    return scalar_text(value[0], spec)


def _pair(key: Any, value: Any, spec: Spec) -> str:
    name = scalar_text(key, Spec())
    if spec.separator in name:
        raise BadValue(f"cannot have '{spec.separator}' in a name of its mapping")
    return name + spec.separator + scalar_text(value, spec.item)


def _joined(items: list[str], bounds: str, spec: Spec) -> str:
    if any("," in item for item in items):
        raise BadValue("has an item with a comma in it, which would be read as two items")
    text = ",".join(items)
    return bounds[0] + text + bounds[1] if spec.bounds else text
