"""Finds the parameter that another tool's name stands for, or says why there is none. Private."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import yaml

from ...module_utils._config.schema import Schema
from ...module_utils._config.validate import closest, why_unknown
from .._parameters.table import PARAMETERS, Parameter
from .._schemas import RELEASES, shipped_schema
from .model import Key, Status


def _index(names: Callable[[Parameter], Iterable[str]]) -> dict[str, list[Parameter]]:
    index = defaultdict(list)
    for parameter in PARAMETERS.values():
        for name in dict.fromkeys(names(parameter)):
            index[name].append(parameter)
    return dict(index)


BY_PUPPET = _index(lambda each: each.puppet)
BY_TRIPLEO = _index(lambda each: each.tripleo)
BY_NOVA_OPTION = _index(lambda each: each.options if each.file == "nova" else ())
# By the last word of a Puppet name, which was mostly the option's name at the time.
BY_LAST_WORD = _index(lambda each: (name.rpartition("::")[2] for name in each.puppet if name.startswith("nova::")))

PUPPET_CLASSES: dict[str, list[str]] = defaultdict(list)
for _name in BY_PUPPET:
    PUPPET_CLASSES[_name.rpartition("::")[0]].append(_name.rpartition("::")[2])

_MANAGED_MODULES = ("nova", "neutron", "ceilometer", "swift")
_LEFTOVERS = {
    language: [
        (re.compile(pattern), Status[status.upper()], reason)
        for status, rules in statuses.items()
        for pattern, reason in rules.items()
    ]
    for language, statuses in yaml.safe_load(Path(__file__).with_name("leftovers.yml").read_bytes()).items()
}
# A search of all names takes milliseconds, and so many unknown keys are not slips of the hand.
MOST_SUGGESTIONS = 500


def leftover(language: str, name: str) -> tuple[Status, str] | None:
    for pattern, status, reason in _LEFTOVERS[language]:
        if found := pattern.fullmatch(name):
            return status, found.expand(reason)
    return None


@cache
def _is_ours(module: str) -> bool:
    """Whether this is a managed service's Puppet module, or a slip of the hand away from one."""
    return closest(module, _MANAGED_MODULES, 0.75) is not None


class Leftovers:
    """Settles the keys that have no parameter."""

    def __init__(self) -> None:
        self._suggestions = 0

    def _may_suggest(self) -> bool:
        self._suggestions += 1
        return self._suggestions <= MOST_SUGGESTIONS

    def _very_close(self, word: str, names: Iterable[str], cutoff: float) -> str | None:
        return closest(word, names, cutoff) if self._suggestions < MOST_SUGGESTIONS else None

    def _unknown(self, key: Key, index: dict[str, list[Parameter]], near: str | None = None) -> None:
        if self._may_suggest() and not near:
            near = closest(key.name, index, 0.3)
        key.settle(Status.UNKNOWN, f"nearest name: {near} ({index[near][0].variable})" if near else "")

    def puppet(self, key: Key) -> None:
        module = key.name.partition("::")[0]
        owner, _colons, word = key.name.rpartition("::")
        if found := leftover("puppet", key.name):
            key.settle(*found)
        elif not owner:
            key.settle(Status.UNMANAGED, "The site's own key, which no imported value refers to")
        elif not _is_ours(module):
            key.settle(Status.UNMANAGED, f"Puppet's {module} module")
        else:
            sibling = self._very_close(word, PUPPET_CLASSES.get(owner, ()), 0.8)
            self._unknown(key, BY_PUPPET, sibling and f"{owner}::{sibling}")

    def tripleo(self, key: Key) -> None:
        # A slip of the hand must not pass for another service's parameter, as RabbitPasword would.
        near = self._very_close(key.name, BY_TRIPLEO, 0.93)
        if not near and (found := leftover("tripleo", key.name)):
            key.settle(*found)
        else:
            self._unknown(key, BY_TRIPLEO, near)

    def option(self, key: Key, section: str, option: str, schema: Schema) -> None:
        others = [
            each for each in RELEASES if (it := shipped_schema(schema.service, each)) and it.spec(section, option)
        ]
        if others:
            advice = f"Nova {others[0]}'s cycle has it: for that, import with overcloud_nova_release={others[0]}"
            key.settle(Status.RETIRED, f"{schema} has no such option. {advice}.")
        elif schema.service == "nova" and (found := leftover("option", f"{section}/{option}")):
            key.settle(*found)
        else:
            key.settle(Status.UNKNOWN, why_unknown(section, option, schema, suggest=self._may_suggest()))
