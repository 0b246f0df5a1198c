"""Files that a site keeps beside its inventory. Private."""

from __future__ import annotations

from pathlib import Path

from .._parameters.values import Values


def site_path(values: Values, given: str) -> Path:
    """A collection's playbook lies elsewhere, so a relative path starts at the host's inventory."""
    return Path(values.variables.get("inventory_dir") or ".").absolute() / Path(given).expanduser()


def site_text(values: Values, given: str) -> str:
    """Text of several lines as it is, or else the content of the file that it names. Raises ValueError."""
    if "\n" in given:
        return given
    try:
        return site_path(values, given).read_text(encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        # The path is not repeated: it may be a line of the text itself, with a secret in it.
        cause = error.strerror if isinstance(error, OSError) else "not UTF-8 text"
        raise ValueError(
            f"is one line, so it names a file, and from {site_path(values, '')} that cannot be read: {cause}. "
            "Give the text itself as a block, after `|`"
        ) from None
