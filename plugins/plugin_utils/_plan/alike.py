"""Words for many hosts and their differences, with alike ones taken together. Private."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from ...module_utils._config.secrets import MASK
from ...module_utils._node.model import Difference

_NOUNS = {"controller": "controller", "compute": "compute", "swift_storage": "storage node"}
_MOST_NAMED = 3
_LONGEST_VALUE = 100


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def some_of(hosts: Sequence[str]) -> str:
    more = f" and {len(hosts) - _MOST_NAMED} more" if len(hosts) > _MOST_NAMED else ""
    return ", ".join(sorted(hosts)[:_MOST_NAMED]) + more


def printable(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def brief(value: str | None) -> str:
    if value is None:
        return "(unset)"
    return value[:_LONGEST_VALUE] + "…" if len(value) > _LONGEST_VALUE else value or '""'


def subject(difference: Difference) -> str:
    if difference.kind == "option":
        file = os.path.basename(difference.where)
        return difference.name if file == "nova.conf" else f"{file} {difference.name}"
    return f"{difference.kind}{' of' if difference.kind in ('mode', 'restart') else ''} {difference.name}"


def change(difference: Difference) -> str:
    before, after = difference.before, difference.after
    if difference.kind == "file":
        if before is None or after is None:
            return "is created" if before is None else "is deleted"
        if MASK in (before, after):
            return "changes"
        return f"gains {counted(len(after.splitlines()), 'line')} and loses {len(before.splitlines())}"
    return f"{brief(before)} → {brief(after)}"


class Alike:
    def __init__(self, roles: Mapping[str, Sequence[str]]) -> None:
        self._nouns = {
            host: next((noun for role, noun in _NOUNS.items() if role in its), "host") for host, its in roles.items()
        }

    def line(self, hosts: Sequence[str], text: str) -> str:
        """As in "212 computes: libvirt/cpu_mode host-model → custom (c1, c2, c3 and 209 more)"."""
        nouns = Counter(self._nouns.get(host, "host") for host in hosts)
        who = ", ".join(counted(number, noun) for noun, number in sorted(nouns.items()))
        return printable(f"{who}: {text} ({some_of(hosts)})")

    def messages(self, by_host: Mapping[str, Iterable[str]]) -> list[str]:
        holders: dict[str, list[str]] = {}
        for host, messages in sorted(by_host.items()):
            for message in dict.fromkeys(messages):
                holders.setdefault(message, []).append(host)
        return [self.line(hosts, message) for message, hosts in holders.items()]

    def differences(
        self, by_host: Mapping[str, Iterable[Difference]], words: Callable[[Difference], str] = change
    ) -> list[str]:
        """One line for each difference, the most widespread first."""
        subjects: dict[str, dict[tuple[str | None, str | None], tuple[Difference, list[str]]]] = {}
        for host, differences in sorted(by_host.items()):
            for each in differences:
                variants = subjects.setdefault(subject(each), {})
                variants.setdefault((each.before, each.after), (each, []))[1].append(host)
        found = []
        for name, variants in subjects.items():
            shared = list(variants.values())
            # An address differs from host to host, and would take a line for each.
            lone = [(each, hosts) for each, hosts in shared if len(hosts) == 1]
            if len(lone) > _MOST_NAMED:
                shared = [(each, hosts) for each, hosts in shared if len(hosts) > 1]
                text = f"{name}, each in its own way, such as {words(lone[0][0])}"
                found.append(([hosts[0] for _each, hosts in lone], text))
            found += [(hosts, f"{name} {words(each)}") for each, hosts in shared]
        return [self.line(hosts, text) for hosts, text in sorted(found, key=lambda one: (-len(one[0]), one[1]))]
