# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Reading host aggregates, and the writes that turn them into those of a task. Private to this collection."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from .client import Client, in_parallel, path
from .errors import Failure, refuse
from .hosts import compute_services, down_cell_problem, in_down_cell, server_names, servers_on
from .inputs import changed_properties, merged_properties, name_problems, names, property_problems, repeated
from .reconcile import Plan, Step

_ZONE = "availability_zone"

Entry = dict[str, Any]
Membership = tuple[str, str]  # host, aggregate


@dataclass
class Aggregate:
    name: str
    id: int | None = None
    uuid: str | None = None
    zone: str | None = None
    # Without the zone, which Nova keeps among them.
    metadata: dict[str, str] = field(default_factory=dict)
    hosts: set[str] = field(default_factory=set)

    def shown(self) -> dict[str, Any]:
        return {_ZONE: self.zone, "metadata": self.metadata, "hosts": sorted(self.hosts)}


def list_aggregates(client: Client) -> list[Aggregate]:
    aggregates = []
    for found in client.listing("/os-aggregates", "aggregates"):
        metadata = {key: value for key, value in (found.get("metadata") or {}).items() if key != _ZONE}
        hosts = set(found.get("hosts") or [])
        aggregates.append(Aggregate(found["name"], found["id"], found.get("uuid"), found[_ZONE], metadata, hosts))
    return aggregates


def plan_aggregates(client: Client, entries: list[Entry]) -> Plan:
    problems = [f"Aggregate {entry['name'] or n}: {p}" for n, entry in enumerate(entries, 1) for p in _problems(entry)]
    problems += repeated("Aggregate", [entry["name"] for entry in entries if entry["name"]])
    refuse(problems)
    old = {aggregate.name: aggregate for aggregate in list_aggregates(client)}
    new = dict(old)
    for entry in entries:
        if entry["state"] == "absent":
            new.pop(entry["name"], None)
        else:
            new[entry["name"]] = _wanted(entry, old.get(entry["name"], Aggregate(entry["name"])), problems)
    problems += _name_clashes(old, new)
    problems += _unknown_hosts(client, old, new, {entry["name"] for entry in entries if entry["filter_hosts"]})
    problems += _zone_problems(client, old, new)
    refuse(problems)
    return _Writer(client, old, new).plan()


def _zone_of(entry: Entry) -> str | None:
    zone = entry[_ZONE] if entry[_ZONE] is not None else (entry["metadata"] or {}).get(_ZONE)
    return None if zone is None else str(zone)


def _problems(entry: Entry) -> Iterator[str]:
    yield from name_problems("name", entry["name"])
    yield from property_problems("metadata", entry["metadata"])
    if zone := _zone_of(entry):
        yield from name_problems(_ZONE, zone)
        if ":" in zone:
            yield f"{_ZONE} cannot contain a colon."
        if str((entry["metadata"] or {}).get(_ZONE, zone)) != zone:
            yield f"{_ZONE} and the metadata key of that name differ."


def _wanted(entry: Entry, old: Aggregate, problems: list[str]) -> Aggregate:
    zone = _zone_of(entry)
    if zone == "" and old.zone:
        problems.append(f"Aggregate {old.name}: Nova cannot unset a zone. Delete the aggregate and create it again.")
    metadata = merged_properties(old.metadata, entry["metadata"], entry["purge_metadata"])
    metadata.pop(_ZONE, None)
    hosts = set(names(entry["hosts"] or []))
    if entry["hosts"] is None or not entry["purge_hosts"]:
        hosts |= old.hosts
    return Aggregate(old.name, old.id, old.uuid, zone or old.zone, metadata, hosts)


def _memberships(aggregates: dict[str, Aggregate]) -> set[Membership]:
    return {(host, aggregate.name) for aggregate in aggregates.values() for host in aggregate.hosts}


def _zones(aggregates: Iterable[Aggregate]) -> dict[str, dict[str, str]]:
    """Host -> aggregate -> zone, for the aggregates that have one."""
    zones: dict[str, dict[str, str]] = {}
    for aggregate in aggregates:
        for host in aggregate.hosts if aggregate.zone else ():
            zones.setdefault(host, {})[aggregate.name] = str(aggregate.zone)
    return zones


def _name_clashes(old: dict[str, Aggregate], new: dict[str, Aggregate]) -> Iterator[str]:
    taken = {name.lower(): name for name in old}
    for name in sorted(new.keys() - old.keys()):
        if name.lower() in taken:
            yield f"Aggregate {name}: Nova already has {taken[name.lower()]}, and ignores case."


def _unknown_hosts(
    client: Client, old: dict[str, Aggregate], new: dict[str, Aggregate], lenient: set[str]
) -> Iterator[str]:
    """Report the hosts that cannot be added; from `lenient` aggregates, drop the unregistered ones instead."""
    joining = sorted(_memberships(new) - _memberships(old))
    services = compute_services(client) if joining else {}
    skipped: dict[str, list[str]] = {}
    for host, name in joining:
        if host in services:
            if in_down_cell(services[host]):
                yield f"Aggregate {name}: {down_cell_problem(host)}"
        elif name in lenient:
            new[name].hosts.remove(host)
            skipped.setdefault(name, []).append(host)
        else:
            yield f"Aggregate {name}: no compute host has registered as {host}. Set filter_hosts to skip such hosts."
    for name, hosts in skipped.items():
        client.warn(f"Aggregate {name}: skipped {', '.join(hosts)}, not registered as a compute host.")


def _zone_problems(client: Client, old: dict[str, Aggregate], new: dict[str, Aggregate]) -> Iterator[str]:
    """Nova 31 refuses these too, but only midway; Nova 26 lets servers change zone, which strands them."""
    before, after = _zones(old.values()), _zones(new.values())
    moves = {}
    for host in sorted(before.keys() | after.keys()):
        was, will_be = set(before.get(host, {}).values()), set(after.get(host, {}).values())
        if was != will_be and len(will_be) > 1:
            places = ", ".join(f"{zone} (aggregate {name})" for name, zone in after[host].items())
            yield f"{host} would be in several availability zones: {places}. Take it out of all but one."
        elif was != will_be:
            moves[host] = f"from {', '.join(sorted(was)) or 'none'} to {', '.join(will_be) or 'none'}"
    services = compute_services(client) if moves else {}
    for host, servers in zip(moves, in_parallel(partial(servers_on, client), moves)):
        if host in services and in_down_cell(services[host]):
            yield down_cell_problem(host)
        elif servers:
            yield (
                f"The availability zone of {host} would change {moves[host]}, but the host has {len(servers)} "
                f"instance(s), and Nova cannot change an instance's zone. Drain it first: {server_names(servers)}."
            )


class _Writer:
    """Orders the writes so that no host is ever in two zones, or leaves a zone in which it is to stay."""

    def __init__(self, client: Client, old: dict[str, Aggregate], new: dict[str, Aggregate]) -> None:
        self.client, self.old, self.new = client, old, new
        self.ids = {name: aggregate.id for name, aggregate in old.items()}
        self.members = _memberships(old)

    def plan(self) -> Plan:
        old, new = self.old, self.new
        rezoned = {name for name in old.keys() & new.keys() if old[name].zone != new[name].zone}
        zones = _zones(old.values())
        joining, leaving = _memberships(new) - self.members, self.members - _memberships(new)
        # Two aggregates that share a host cannot change zone one after the other, unless it steps out of one.
        stepping_out = {
            (host, name)
            for host, name in self.members - leaving
            if name in rezoned
            and any(other != name and (host, other) not in leaving for other in rezoned & zones.get(host, {}).keys())
        }
        early = {
            (host, name)
            for host, name in joining
            if name not in rezoned and (not new[name].zone or set(zones.get(host, {}).values()) <= {new[name].zone})
        }

        # One lane: the scheduler's copy of an aggregate can lose a host when two are added at once.
        steps = [Step(f"create aggregate {name}", partial(self._create, name)) for name in new if name not in old]
        steps += [step for name in new for step in self._metadata_steps(name)]
        steps += [Step(f"add {h} to aggregate {a}", partial(self._add, h, a)) for h, a in sorted(early)]
        for host, name in sorted(leaving | stepping_out):
            steps.append(Step(f"remove {host} from aggregate {name}", partial(self._remove, host, name)))
        for name in sorted(rezoned):
            steps.append(Step(f"put aggregate {name} in zone {new[name].zone}", partial(self._rezone, name)))
        for host, name in sorted(joining - early | stepping_out):
            steps.append(Step(f"add {host} to aggregate {name}", partial(self._add, host, name)))
        for name in sorted(old.keys() - new.keys()):
            steps.append(Step(f"delete aggregate {name}", partial(self.client.delete, self._url(name))))

        plan = Plan(stages=[steps], recover=self._put_back)
        for name in {**old, **new}:
            plan.show(name, old[name].shown() if name in old else None, new[name].shown() if name in new else None)
        return plan

    def _metadata_steps(self, name: str) -> Iterator[Step]:
        before, after = self.old.get(name, Aggregate(name)).metadata, self.new[name].metadata
        if changes := {**{key: None for key in before if key not in after}, **changed_properties(before, after)}:
            write = partial(self._act, name, {"set_metadata": {"metadata": changes}})
            yield Step(f"set the metadata of aggregate {name}", write)

    def _put_back(self) -> list[str]:
        """Return each host that has left an aggregate, and not yet reached its new ones, to where it was."""
        underway = {host for host, _name in _memberships(self.new) - self.members}
        notes = []
        for host, name in sorted(_memberships(self.old) - self.members):
            if host in underway:
                try:
                    self._add(host, name)
                    notes.append(f"{host} was put back in aggregate {name}.")
                except Failure as error:
                    notes.append(f"{host} could not be put back in aggregate {name}: {error}")
        return notes

    def _url(self, name: str) -> str:
        return path("os-aggregates", self.ids[name])

    def _act(self, name: str, action: dict[str, Any]) -> None:
        self.client.write("POST", self._url(name) + "/action", action)

    def _create(self, name: str) -> None:
        body = {"name": name, **({_ZONE: self.new[name].zone} if self.new[name].zone else {})}
        self.ids[name] = self.client.write("POST", "/os-aggregates", {"aggregate": body})["aggregate"]["id"]

    def _rezone(self, name: str) -> None:
        self.client.write("PUT", self._url(name), {"aggregate": {_ZONE: self.new[name].zone}})

    def _add(self, host: str, name: str) -> None:
        self._act(name, {"add_host": {"host": host}})
        self.members.add((host, name))

    def _remove(self, host: str, name: str) -> None:
        self._act(name, {"remove_host": {"host": host}})
        self.members.remove((host, name))
