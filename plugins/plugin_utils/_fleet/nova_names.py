# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Finds the name under which an inventory host registered with Nova. Private."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from ...module_utils._api.hosts import same_machine
from .._action import Refusal
from .inventory import Inventory


def _by_short_name(names: Iterable[str]) -> dict[str, list[str]]:
    index = defaultdict(list)
    for name in names:
        index[name.partition(".")[0].lower()].append(name)
    return index


class NovaNames:
    """A host's name is its nova_host, or else its inventory name, or else that name's short or long form."""

    def __init__(self, inventory: Inventory, registered: Iterable[str]) -> None:
        self._inventory = inventory
        self._registered = set(registered)
        self._services = _by_short_name(self._registered)
        self._hosts = _by_short_name(map(str, inventory.values.variables["groups"]["all"]))

    def of(self, host: str) -> str | None:
        """None if the host has not registered."""
        candidates = self._candidates(host)
        if candidates == [self.expected(host)] or not candidates:
            return candidates[0] if candidates else None
        rivals = {other for name in candidates for other in self._alike(self._hosts, name) if other != host}
        taken = {self.expected(other) for other in rivals}
        free = [name for name in candidates if name not in taken]
        if len(free) > 1 or any(set(free) & set(self._candidates(other)) for other in rivals):
            raise Refusal(f"It is not clear whether {host} is {' or '.join(sorted(free))} in Nova. Set its nova_host.")
        return free[0] if free else None

    def expected(self, host: str) -> str:
        return str(self._inventory[host]["nova_host"] or host)

    def _candidates(self, host: str) -> list[str]:
        if self.expected(host) in self._registered:
            return [self.expected(host)]
        return [] if self._inventory[host]["nova_host"] else self._alike(self._services, host)

    @staticmethod
    def _alike(index: dict[str, list[str]], name: str) -> list[str]:
        return [other for other in index.get(name.partition(".")[0].lower(), ()) if same_machine(name, other)]
