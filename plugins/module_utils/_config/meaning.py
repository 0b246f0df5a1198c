"""What a service makes of an option's text, by the rules of oslo_config.types. Private to the collection."""

from __future__ import annotations

import ipaddress
import math
import re
from collections.abc import Callable
from typing import Any

from .errors import BadValue
from .schema import Spec

BOOLEANS = {
    **dict.fromkeys(("true", "1", "on", "yes"), True),
    **dict.fromkeys(("false", "0", "off", "no"), False),
}


def as_boolean(value: object) -> bool | None:
    """None for what oslo.config reads as neither."""
    return BOOLEANS.get(str(value).lower())


def meaning(text: str, spec: Spec) -> Any:
    """The value that the service reads from this text. Raises BadValue where the service would fail."""
    return _READERS[spec.type](text, spec)


def _string(text: str, spec: Spec) -> str:
    if spec.max_length and len(text) > spec.max_length:
        raise BadValue(f"must be at most {spec.max_length} characters long")
    if spec.regex and not re.search(spec.regex, text, re.IGNORECASE if spec.ignore_case else 0):
        raise BadValue(f"must match {spec.regex}")
    if not spec.choices:
        return text
    fold: Callable[[str], str] = str.lower if spec.ignore_case else str
    if fold(text) not in map(fold, spec.choices):
        raise _not_a_choice(spec)
    return fold(text)


def _boolean(text: str, _spec: Spec) -> bool:
    if text.lower() not in BOOLEANS:
        raise BadValue("must be true or false")
    return BOOLEANS[text.lower()]


def _number(text: str, spec: Spec) -> float | None:
    if not text.strip():
        return None
    try:
        number = int(text) if spec.type == "int" else float(text)
    except ValueError:
        raise BadValue("must be a whole number" if spec.type == "int" else "must be a number") from None
    if spec.type == "float" and math.isnan(number):
        raise BadValue("must be a number")
    if spec.choices and number not in spec.choices:
        raise _not_a_choice(spec)
    if spec.min is not None and number < spec.min:
        raise BadValue(f"must be at least {spec.min}")
    if spec.max is not None and number > spec.max:
        raise BadValue(f"must be at most {spec.max}")
    return number


def _list(text: str, spec: Spec) -> list[Any]:
    text = text.strip().rstrip(",")
    if not spec.bounds and text.startswith(("['", '["')):
        raise BadValue("must be a list, or items with commas between them, without brackets and quotes")
    text = _inside(text, "[]", spec)
    if spec.item.type in ("list", "dict", "other"):
        # Such items hold commas of their own.
        return [text]
    return [_item(item, spec) for item in text.split(",")] if text else []


def _dict(text: str, spec: Spec) -> dict[str, Any]:
    text = _inside(text.strip(), "{}", spec)
    pairs: dict[str, Any] = {}
    for pair in text.split(",") if text else ():
        key, separator, value = pair.partition(spec.separator)
        if not separator or not key.strip() or key.strip() in pairs:
            raise BadValue(f"must be a mapping, or name{spec.separator}value pairs with commas between, each name once")
        pairs[key.strip()] = _item(value, spec)
    return pairs


def _item(text: str, spec: Spec) -> Any:
    try:
        return meaning(text.strip(), spec.item)
    except BadValue as error:
        raise BadValue(f"each item {error}") from None


def _inside(text: str, bounds: str, spec: Spec) -> str:
    if not spec.bounds:
        return text
    if text[:1] + text[-1:] != bounds:
        raise BadValue(f"must be enclosed in {bounds}")
    return text[1:-1]


def _ip(text: str, spec: Spec) -> object:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        raise BadValue("must be an IP address") from None
    if spec.ip_version not in (None, address.version):
        raise BadValue(f"must be an IPv{spec.ip_version} address")
    return address


def _hostname(text: str, spec: Spec) -> str:
    labels = text.removesuffix(".").split(".")
    pattern = r"(?!-)[\w-]{1,63}(?<!-)" if spec.type == "domain" else r"(?!-)[A-Za-z0-9-]{1,63}(?<!-)"
    well_formed = all(re.fullmatch(pattern, label, re.ASCII) for label in labels)
    if len(text) > 253 or not well_formed or not re.search("[A-Za-z-]", labels[-1]):
        raise BadValue("must be a host name")
    return ".".join(labels)


def _host(text: str, spec: Spec) -> object:
    for reader in (_ip, _hostname):
        try:
            return reader(text, spec)
        except BadValue:
            continue
    raise BadValue("must be an IP address or a host name")


def _uri(text: str, spec: Spec) -> str:
    found = re.match(
        r"([a-z][a-z0-9+.-]*)://(?:[^/?#]*@)?(?:\[[^\]]+\]|[^\s:/?#@\[\]]+)(?::\d*)?(?:[/?#]|\Z)", text, re.I
    )
    if not found:
        raise BadValue("must be a URL with a scheme and a host")
    if spec.schemes and found[1].lower() not in spec.schemes:
        raise BadValue(f"must be a URL with the scheme {' or '.join(spec.schemes)}")
    return _string(text, spec)


def _not_a_choice(spec: Spec) -> BadValue:
    return BadValue("must be one of " + ", ".join(str(choice) or '""' for choice in spec.choices))


_READERS: dict[str, Callable[[str, Spec], Any]] = {
    "str": _string,
    "bool": _boolean,
    "int": _number,
    "float": _number,
    "list": _list,
    "dict": _dict,
    "ip": _ip,
    "hostname": _hostname,
    "host": _host,
    "domain": _host,
    "uri": _uri,
    "other": lambda text, _spec: text,
}
