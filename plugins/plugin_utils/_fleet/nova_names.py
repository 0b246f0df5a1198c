# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Finds the name under which an inventory host registered with Nova. Private."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from ...module_utils._api.hosts import same_machine
from .._action import Refusal
from .hosts import host_name
from .inventory import Inventory


def _stem(name: str) -> str:
    return name.partition(".")[0].lower()


class NovaNames:
    """A host's name is its nova_host, or else its own name, or else that name's short or long form."""

    def __init__(self, inventory: Inventory, registered: Iterable[str]) -> None:
        self._inventory = inventory
        self._registered: dict[str, list[str]] = defaultdict(list)
        for name in registered:
            self._registered[_stem(name)].append(name)

    def of(self, host: str) -> str | None:
        """None if the host has not registered."""
        candidates = self._candidates(host)
        if candidates == [self.expected(host)] or not candidates:
            return candidates[0] if candidates else None
        rivals = [other for other in self._computes[_stem(candidates[0])] if other != host]
        free = set(candidates) - set(map(self.expected, rivals))
        if len(free) > 1 or any(free.intersection(self._candidates(other)) for other in rivals):
            raise Refusal(f"It is not clear whether {host} is {' or '.join(sorted(free))} in Nova. Set its nova_host.")
        return next(iter(free), None)

    def expected(self, host: str) -> str:
        return str(self._inventory[host]["nova_host"] or host_name(self._inventory[host]))

    def _candidates(self, host: str) -> list[str]:
        expected = self.expected(host)
        alike = [name for name in self._registered[_stem(expected)] if same_machine(name, expected)]
        if expected in alike:
            return [expected]
        return [] if self._inventory[host]["nova_host"] else alike

    @cached_property
    def _computes(self) -> dict[str, list[str]]:
        by_stem = defaultdict(list)
        for host in self._inventory.group("compute"):
            by_stem[_stem(self.expected(host))].append(host)
        return by_stem
