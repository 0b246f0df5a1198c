# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Enables, disables, forces down and deletes Nova's services. Private to this collection."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from .client import Client, path
from .errors import Failure, refuse
from .hosts import (
    COMPUTE,
    Record,
    down_cell_problem,
    in_down_cell,
    list_nodes,
    list_services,
    orphan_providers,
    server_names,
    servers_on,
)
from .inputs import MAX_LENGTH, names
from .reconcile import Plan, Step, carry_out

_SETTABLE = ("status", "disabled_reason", "forced_down")

Entry = dict[str, Any]


def reconcile_services(client: Client, entries: list[Entry], check_mode: bool) -> dict[str, Any]:
    refuse([problem for entry in entries for problem in _problems(entry)])
    services = list_services(client)
    by_host: dict[str, list[Record]] = {}
    for service in services:
        by_host.setdefault(service["host"], []).append(service)

    plan, problems = Plan(stages=[[]]), []
    mentions: Counter[str] = Counter()
    deleted_computes, absent_computes = set(), set()
    for entry, host in ((each, name) for each in entries for name in names(each["host"])):
        binaries = _binaries(entry)
        found = [service for service in by_host.get(host, []) if not binaries or service["binary"] in binaries]
        mentions.update({_title(service) for service in found})
        if any(map(in_down_cell, found)):
            problems.append(down_cell_problem(host))
        elif entry["state"] == "present":
            for binary in sorted(set(binaries or ([] if found else ["service"])) - {s["binary"] for s in found}):
                client.warn(f"Nova has no {binary} on {host}. A service registers itself when it starts.")
            for service in found:
                _plan_update(client, plan, service, entry)
        else:
            for service in found:
                problems += _obstacles(client, service, entry["force"])
                _plan_deletion(client, plan, service)
            deleted_computes |= {host for service in found if service["binary"] == COMPUTE}
            absent_computes |= {host} if not binaries or COMPUTE in binaries else set()
            if not found and any(map(in_down_cell, services)):
                client.warn(f"A cell is down, and {host} may have services in it that Nova cannot list.")
    problems += [f"{title} is listed {count} times." for title, count in mentions.items() if count > 1]
    refuse(problems)

    # A node's name can differ from its host's, and Nova forgets the link when the service goes.
    nodes = list_nodes(client) if deleted_computes else []
    node_ids = [node["id"] for node in nodes if node["service"]["host"] in deleted_computes]
    result = carry_out(plan, check_mode)
    return {**result, "leftover_providers": _leftovers(client, absent_computes, node_ids)}


def update_service(client: Client, service: Record, changes: dict[str, Any]) -> None:
    client.write("PUT", path("os-services", service["id"]), changes)


def _title(service: Record) -> str:
    return f"{service['binary']} on {service['host']}"


def _sets_something(entry: Entry) -> bool:
    return any(entry[name] is not None for name in _SETTABLE)


def _binaries(entry: Entry) -> list[str]:
    """The services that an entry is about. Empty means all."""
    return names(entry["service_name"] or []) or ([COMPUTE] if _sets_something(entry) else [])


def _problems(entry: Entry) -> Iterator[str]:
    hosts = ", ".join(names(entry["host"] or []))
    if entry["host"] is None:
        yield "Each entry of services needs a host."
    if _sets_something(entry) and entry["state"] == "absent":
        yield f"{hosts}: status, disabled_reason and forced_down do not go with state: absent."
    elif _sets_something(entry) and _binaries(entry) != [COMPUTE]:
        yield f"{hosts}: Nova can enable, disable and force down only {COMPUTE}."
    if entry["disabled_reason"] is not None:
        if entry["status"] != "disabled":
            yield f"{hosts}: disabled_reason needs status: disabled."
        if not 0 < len(entry["disabled_reason"]) <= MAX_LENGTH:
            yield f"{hosts}: disabled_reason must have 1 to 255 characters."


def _plan_update(client: Client, plan: Plan, service: Record, entry: Entry) -> None:
    before = {name: service[name] for name in _SETTABLE}
    changes = {name: entry[name] for name in _SETTABLE if entry[name] not in (None, before[name])}
    if not changes:
        return
    if "disabled_reason" in changes:
        changes["status"] = "disabled"
    cleared = {"disabled_reason": None} if changes.get("status") == "enabled" else {}
    plan.show(_title(service), before, {**before, **changes, **cleared})
    summary = f"set {', '.join(f'{name}={value}' for name, value in changes.items())} for {_title(service)}"
    plan.stages[0].append(Step(summary, partial(update_service, client, service, changes), service["host"]))


def _plan_deletion(client: Client, plan: Plan, service: Record) -> None:
    plan.show(_title(service), {name: service[name] for name in ("id", "state", *_SETTABLE)}, None)
    # One lane: a deletion edits the host's aggregates, and two such edits at once can undo each other.
    plan.stages[0].append(Step(f"delete {_title(service)}", partial(client.delete, path("os-services", service["id"]))))


def _obstacles(client: Client, service: Record, force: bool) -> Iterator[str]:
    if service["state"] == "up" and not force:
        yield (
            f"{_title(service)} is up, and a running service registers again. "
            "Stop it and wait until Nova shows it as down, or set force."
        )
    if service["binary"] == COMPUTE and (servers := servers_on(client, service["host"])):
        yield f"{service['host']} still has {len(servers)} instance(s). Drain it first: {server_names(servers)}."


def _leftovers(client: Client, hosts: set[str], node_ids: list[str]) -> list[Record]:
    try:
        providers = orphan_providers(client, hosts, node_ids) if hosts else []
    except Failure as error:
        client.warn(f"Could not check whether a resource provider was left behind: {error}")
        return []
    for provider in providers:
        client.warn(
            f"Placement still has the resource provider {provider['name']} ({provider['uuid']}), which blocks a new "
            "node of that name. Run `nova-manage placement audit --delete`, then delete the provider."
        )
    return providers
