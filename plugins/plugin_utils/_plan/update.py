"""Brings a plan's directory up to date, and says what changed since the previous plan. Private."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from ...module_utils._node.model import Difference
from ...module_utils._node.whole_files import lines_only_in
from .alike import Alike, change, counted
from .directory import PlanDirectory
from .items import ALL_HOSTS, Item


def _key(item: Item) -> tuple[str, str, str]:
    return item.kind, item.where, item.name


def _shown(item: Item | None) -> str | None:
    return None if item is None else "(removed)" if item.value is None else item.value


def _differences(before: Sequence[Item], after: Sequence[Item]) -> Iterator[Difference]:
    old, new = ({_key(item): item for item in items} for items in (before, after))
    for key, item in (old | new).items():
        was, now = _shown(old.get(key)), _shown(new.get(key))
        # A file that comes or goes is news enough without its mode.
        if was == now or (item.kind == "mode" and None in (was, now)):
            continue
        if item.kind == "file":
            was, now = lines_only_in(was, now), lines_only_in(now, was)
        yield Difference(item.kind, item.name, item.role, was, now, item.where)


class Update:
    def __init__(self, directory: PlanDirectory, only_roles: Collection[str]) -> None:
        """With `only_roles`, what other roles have planned stays, as it would on the node."""
        self._directory = directory
        self._only_roles = only_roles
        self._roles: dict[str, list[str]] = {}
        self._news: dict[str, list[str]] = {}
        self._differences: dict[str, list[Difference]] = {}
        self._planned = 0

    def plan(self, host: str, roles: list[str], items: list[Item]) -> None:
        before = self._directory.items(host)
        if self._only_roles:
            planned = {_key(item) for item in items}
            items = items + [item for item in before if item.role not in roles and _key(item) not in planned]
        # The order must not depend on which role came last. Deployments run in theirs.
        items = sorted(items, key=lambda item: ("deployment", "", "") if item.kind == "deployment" else _key(item))
        self._directory.stage(host, before, items)
        self._roles[host] = roles
        self._planned += host != ALL_HOSTS
        if before and before != items:
            self._differences[host] = list(_differences(before, items))
        elif not before and host != ALL_HOSTS:
            self._news[host] = ["new in the plan"]

    def forget(self, host: str) -> None:
        before = self._directory.items(host)
        self._directory.stage(host, before, [])
        self._roles[host] = [item.role for item in before]
        self._news[host] = ["no longer in the plan"]

    def summary(self) -> list[str]:
        alike = Alike(self._roles)
        own = {host: found for host, found in self._differences.items() if host != ALL_HOSTS}
        lines = alike.messages(self._news) + alike.differences(own)
        lines += [f"all hosts: {each.name} {change(each)}" for each in self._differences.get(ALL_HOSTS, ())]
        heading = f"Planned {counted(self._planned, 'host')} in {self._directory.root}."
        verdict = "Since the previous plan:" if lines else "No planned value changed since the previous plan."
        return [f"{heading} {verdict}", *lines]
