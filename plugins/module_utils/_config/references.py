"""oslo.config's $name references and their escapes. Private to the collection."""

from __future__ import annotations

import re

_NAME = r"[_a-z][._a-z0-9]*"
_DOLLAR = re.compile(rf"\$(?:\$|({_NAME})|\{{({_NAME})\}})", re.IGNORECASE)


def escape(text: str) -> str:
    # Doubling the sign instead would go wrong after a backslash.
    return text.replace("$", r"\$")


def unescape(text: str) -> str:
    """Undo the escapes, and leave references as they are written."""
    return _DOLLAR.sub(lambda found: found[0] if found.lastindex else "$", _doubled(text))


def references(text: str) -> list[str]:
    return [found[found.lastindex] for found in _DOLLAR.finditer(_doubled(text)) if found.lastindex]


def comparable(text: str) -> str:
    """One spelling for each reference and each escape, in which the two cannot be confused."""
    return _DOLLAR.sub(lambda found: f"\0{found[found.lastindex]}\0" if found.lastindex else "$", _doubled(text))


def _doubled(text: str) -> str:
    return text.replace(r"\$", "$$")
