# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Clears what a compute host leaves in the cloud beside its service. Private to this collection."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from .aggregates import list_aggregates
from .client import NEUTRON, PLACEMENT, Client, NotInCatalog, path
from .hosts import Record, compute_services, orphan_providers
from .reconcile import Plan, Step, carry_out


def retire(client: Client, host: str, provider_ids: list[str], check_mode: bool) -> dict[str, Any]:
    # A service that is still there will take its aggregates and its provider with it.
    registered = host in compute_services(client)

    def remains() -> list[Step]:
        steps = list(_agent_steps(client, host))
        if not registered:
            steps += _aggregate_steps(client, host)
            steps += _provider_steps(client, orphan_providers(client, [host], provider_ids))
        return steps

    steps = remains()
    result = carry_out(Plan({host: [step.summary for step in steps]}, {host: []}, [steps]), check_mode)
    if steps and not check_mode and not result.get("failed") and (again := remains()):
        todo = "; ".join(step.summary for step in again)
        result.update(failed=True, msg=f"{host} came back, so something still runs on it. Left to do: {todo}.")
    return {**result, "registered": registered}


def _agent_steps(client: Client, host: str) -> Iterator[Step]:
    try:
        agents = client.listing("/v2.0/agents", "agents", NEUTRON, fields=["id", "host", "binary"])
    except NotInCatalog:
        return
    if not agents and client.scope == "system":
        client.warn(f"Neutron lists no agent at all, as it does for a token that it refuses. {host} may have some.")
    for agent in agents:
        if agent["host"] == host:
            delete = partial(client.delete, path("v2.0", "agents", agent["id"]), NEUTRON)
            yield Step(f"delete {agent['binary']} on {host}", delete)


def _aggregate_steps(client: Client, host: str) -> Iterator[Step]:
    for aggregate in list_aggregates(client):
        if host in aggregate.hosts:
            url, body = path("os-aggregates", aggregate.id, "action"), {"remove_host": {"host": host}}
            yield Step(f"remove {host} from aggregate {aggregate.name}", partial(client.write, "POST", url, body))


def _provider_steps(client: Client, roots: list[Record]) -> Iterator[Step]:
    for root in roots:
        tree = client.listing("/resource_providers", "resource_providers", PLACEMENT, in_tree=root["uuid"])
        parents = {provider["uuid"]: provider["parent_provider_uuid"] for provider in tree}
        for provider in sorted(tree, key=lambda provider: -_depth(provider["uuid"], parents)):
            summary = f"delete the leftover resource provider {provider['name']} ({provider['uuid']})"
            yield Step(summary, partial(_delete_provider, client, provider["uuid"]))


def _depth(provider: str, parents: dict[str, str | None]) -> int:
    parent = parents[provider]
    return 1 + _depth(parent, parents) if parent else 0


def _delete_provider(client: Client, provider: str) -> None:
    """An evacuated server holds resources on its old host and its new one. Only the former are released."""
    url = path("resource_providers", provider)
    for consumer in client.get(url + "/allocations", PLACEMENT)["allocations"]:
        held = client.get(path("allocations", consumer), PLACEMENT)
        if held["allocations"].pop(provider, None):
            client.write("PUT", path("allocations", consumer), held, PLACEMENT)
    client.delete(url, PLACEMENT)
