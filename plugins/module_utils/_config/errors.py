"""What is wrong with a file or with an edit. Private to the collection."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class Problem(NamedTuple):
    """One fault. Section and key are empty for a fault of the whole file. The message never holds a secret."""

    section: str
    key: str
    message: str

    def __str__(self) -> str:
        name = full_name(self.section, self.key)
        return f"{name}: {self.message}" if name else self.message


class ConfigError(Exception):
    """Every problem that was found. Nothing has been written."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(map(str, self.problems)))


class BadValue(Exception):
    """Why one value cannot be used, in words that do not repeat the value."""


def full_name(section: str, key: str) -> str:
    return "/".join(filter(None, (section, key)))


def file_error(path: str, message: str, line: int | None = None) -> ConfigError:
    place = path if line is None else f"{path}, line {line}"
    return ConfigError([Problem("", "", f"{place}: {message}")])
