"""Which values are secret, and what may be shown of them. Private to the collection."""

from __future__ import annotations

import re

from .schema import Schema

MASK = "********"

_SECRET_NAME = re.compile(
    r"pas+w|passphrase|passcode|secret|(^|[_-])(pass|pwd|token|community|credentials?|role_id)$"
    r"|(fixed|private|encryption|access|api|admin|auth|hmac|shared|signing|otp|rbd|ceph)_?keys?$"
    r"|hash_path_(prefix|suffix)$",
    re.IGNORECASE,
)
# Such names say where a secret is, or how it is handled.
_ABOUT_A_SECRET = re.compile(r"_(uuid|file|path|dir|length|type|ur[il]|timeout|time|security)$", re.IGNORECASE)
# A secret named inside a value: a query string, JSON, or an option that was indented by mistake.
_INNER_SECRET = re.compile(r"""(?:pas+w|passphrase|secret|token)\w{0,40}["']?[ \t]*[:=](?!//)[ \t]*""", re.IGNORECASE)
_URL = re.compile(r"[a-z][a-z0-9+.-]*://", re.IGNORECASE)
_PLAIN_LOGIN = re.compile(r"([^:@/]*):[^@/]*@([\w.:\[\]$-]*)")


def is_secret(section: str, key: str, value: object, schema: Schema | None = None) -> bool:
    """Whether the schema, the option's name or a password inside the value makes it a secret."""
    if _secret_by_name(section, key, schema) or _secret_by_schema(section, key, schema):
        return True
    text = _text(value)
    return _without_passwords(text) != text


def is_plain_url(section: str, key: str, value: object, schema: Schema | None = None) -> bool:
    """Whether this is a URL with no login, such as sqlite:///$state_path/db, in an option that could hold one."""
    text = _text(value)
    return bool(_URL.match(text)) and not (
        "@" in text or _INNER_SECRET.search(text) or _secret_by_name(section, key, schema)
    )


def mask(section: str, key: str, value: object, schema: Schema | None = None) -> str:
    """The value as it may be shown. A URL keeps all but its password."""
    if _secret_by_name(section, key, schema):
        return MASK
    text = _text(value)
    shown = _without_passwords(text)
    if _secret_by_schema(section, key, schema) and (shown == text or not _URL.match(text)):
        return MASK
    return shown


def _text(value: object) -> str:
    if isinstance(value, (list, tuple)):
        return ",".join(map(_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _secret_by_schema(section: str, key: str, schema: Schema | None) -> bool:
    spec = schema.spec(section, key) if schema else None
    return spec is not None and spec.secret


def _secret_by_name(section: str, key: str, schema: Schema | None) -> bool:
    if section == "filter:tempauth" and key.startswith("user"):
        return True
    if not _SECRET_NAME.search(key) or _ABOUT_A_SECRET.search(key):
        return False
    spec = schema.spec(section, key) if schema else None
    return spec is None or spec.type not in ("bool", "int", "float")


def _without_passwords(text: str) -> str:
    inner = _INNER_SECRET.search(text)
    if not inner:
        return _without_logins(text)
    slashes = text.find("//")
    if 0 <= slashes < inner.start() < text.rfind("@"):
        # The word may itself be a part of the URL's password.
        return text[: slashes + 2] + MASK
    return _without_logins(text[: inner.end()]) + MASK


def _without_logins(text: str) -> str:
    head, slashes, rest = text.partition("//")
    logins, at, tail = rest.rpartition("@")
    if ":" not in logins:
        return text
    hosts = [_PLAIN_LOGIN.fullmatch(host) for host in (logins + at).split(",")]
    plain = [host for host in hosts if host]
    if len(plain) == len(hosts) and len({host[1] for host in plain}) == 1:
        return head + slashes + ",".join(f"{host[1]}:{MASK}@{host[2]}" for host in plain) + tail
    # A password that was not percent-encoded may hold any character, so all up to the last @ is hidden.
    return f"{head}{slashes}{logins.partition(':')[0]}:{MASK}@{tail}"
