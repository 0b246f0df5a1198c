"""The options that a service knows. Private to the collection."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

Name = tuple[str, str]

SERVICES = ("nova", "neutron", "ceilometer")


def service_of(path: str) -> str:
    """The service whose name is nearest to the end of a path; Nova if there is none."""
    return str(["nova", *re.findall(f"(?:^|/)({'|'.join(SERVICES)})", path)][-1])


def normal_section(section: str) -> str:
    """oslo.config ignores the case of every section name but this one."""
    return section if section == "DEFAULT" else section.lower()


class Spec(NamedTuple):
    """One option, or the items of a list or dict option."""

    # str, bool, int, float, list, dict, ip, hostname, host, domain or uri; "other" is a type of the service's own.
    type: str = "str"
    # None also where the default depends on the host.
    default: Any = None
    # Written once per value.
    multi: bool = False
    secret: bool = False
    # Still read, but to be removed in a later release.
    deprecated: bool = False
    old_names: Sequence[Sequence[str]] = ()
    choices: Sequence[Any] = ()
    ignore_case: bool = False
    min: float | None = None
    max: float | None = None
    regex: str | None = None
    max_length: int | None = None
    schemes: Sequence[str] = ()
    ip_version: int | None = None
    # A list in [brackets], a dict in {braces}.
    bounds: bool = False
    separator: str = ":"
    items: Mapping[str, Any] | None = None

    @property
    def item(self) -> Spec:
        return Spec(**(self.items or {}))


class Schema:
    """A view of the plain data that extract.py makes."""

    def __init__(self, data: Mapping[str, Any], auth_sections: Iterable[str] = ()) -> None:
        self.data = data
        self.service: str = data["service"]
        # The service's own major version; None for a schema that joins several releases.
        self.release: int | None = data["release"]
        self._auth_sections = frozenset(map(normal_section, auth_sections))
        self._sections: dict[str, Mapping[str, Any]] = {}

    def __str__(self) -> str:
        return f"{self.service.title()} {self.release or ''}".rstrip()

    def with_auth_sections(self, sections: Iterable[str]) -> Schema:
        """This schema, plus the sections that a configuration names in its auth_section options."""
        return Schema(self.data, sections)

    def options(self) -> Iterator[Name]:
        """The current name of every option outside the dynamic sections."""
        return ((section, key) for section, options in self.data["options"].items() for key in options)

    def section(self, section: str) -> Mapping[str, Any]:
        """The options that this section accepts, by current name. It is empty if nothing reads the section."""
        section = normal_section(section)
        if section not in self._sections:
            options = self.data["options"].get(section, {})
            for pattern, dynamic in self.data["dynamic"].items():
                if re.fullmatch(pattern, section):
                    options = {**dynamic, **options}
            if "auth_section" in options or section in self._auth_sections:
                options = {**self.data["auth"], **options}
            self._sections[section] = options
        return self._sections[section]

    def spec(self, section: str, key: str) -> Spec | None:
        """The option of this current or deprecated name."""
        section, key = self.current_name(section, key)
        fields = self.section(section).get(key)
        return None if fields is None else Spec(**fields)

    def current_name(self, section: str, key: str) -> Name:
        """Translate a deprecated name. Any other name comes back as oslo.config reads it."""
        successors = self.successors(section, key)
        return successors[0] if len(successors) == 1 else (normal_section(section), key)

    def successors(self, section: str, key: str) -> list[Name]:
        """The options that took over from this name, unless it is still an option itself."""
        section = normal_section(section)
        options = self.section(section)
        if key in options:
            return []
        if (section, key) in self._renamed:
            return self._renamed[section, key]
        return [(section, new) for new in self._renamed_auth.get(key, ()) if new in options]

    def names(self, section: str, key: str) -> list[Name]:
        """Every name under which the service looks for an option, in the order in which it looks."""
        section, key = self.current_name(section, key)
        return [(section, key), *_old_names(section, self.section(section).get(key, {}))]

    @cached_property
    def _renamed(self) -> dict[Name, list[Name]]:
        renamed: dict[Name, list[Name]] = {}
        for section, options in self.data["options"].items():
            for key, fields in options.items():
                for old in _old_names(section, fields):
                    renamed.setdefault(old, []).append((section, key))
        return renamed

    @cached_property
    def _renamed_auth(self) -> dict[str, list[str]]:
        renamed: dict[str, list[str]] = {}
        for key, fields in self.data["auth"].items():
            for _section, old in _old_names("", fields):
                renamed.setdefault(old, []).append(key)
        return renamed


def _old_names(section: str, fields: Mapping[str, Any]) -> list[Name]:
    return [(old_section or section, old_key) for old_section, old_key in fields.get("old_names", ())]
