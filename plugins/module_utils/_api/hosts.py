# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What Nova knows of a host: its services, nodes, servers and providers. Private to this collection."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .client import PLACEMENT, Client
from .errors import Failure

COMPUTE = "nova-compute"
SERVER_HOST = "OS-EXT-SRV-ATTR:host"

Record = dict[str, Any]


def list_services(client: Client, **query: Any) -> list[Record]:
    return client.listing("/os-services", "services", **query)


def compute_services(client: Client) -> dict[str, Record]:
    return {service["host"]: service for service in list_services(client, binary=COMPUTE)}


def in_down_cell(service: Record) -> bool:
    """All that Nova gives for such a service is its host and binary."""
    return "id" not in service


def down_cell_problem(host: str) -> str:
    return f"{host} is in a cell that is down, so Nova cannot tell its state. Try again when the cell is back."


def list_nodes(client: Client) -> list[Record]:
    """The compute nodes of the hosts that are mapped to a cell."""
    return client.listing("/os-hypervisors/detail", "hypervisors")


def servers_on(client: Client, host: str) -> list[Record]:
    servers = client.listing("/servers/detail", "servers", all_tenants=1, host=host)
    # A soft-deleted server still occupies its host, but is listed only among the deleted.
    servers += client.listing("/servers/detail", "servers", all_tenants=1, host=host, deleted=1, status="SOFT_DELETED")
    if any(SERVER_HOST not in server for server in servers):
        raise Failure(f"Nova does not say which servers are on {host}: a cell is down, or the user is no admin.")
    return list({s["id"]: s for s in servers if s[SERVER_HOST] == host and s["status"] != "DELETED"}.values())


def server_names(servers: list[Record], most: int = 10) -> str:
    shown = ", ".join(f"{server['name']} ({server['id']})" for server in servers[:most])
    return shown + (f" and {len(servers) - most} more" if len(servers) > most else "")


def same_machine(one: str, other: str) -> bool:
    """Whether two host names are equal, or one is the short form of the other."""
    one, other = one.lower(), other.lower()
    return one in (other, other.partition(".")[0]) or other == one.partition(".")[0]


def orphan_providers(client: Client, hosts: Iterable[str], node_ids: Iterable[str] = ()) -> list[Record]:
    """Placement's root providers that have one of these IDs, or the name of one of these hosts, and no node."""
    hosts, node_ids = list(hosts), set(node_ids)
    suspects = [
        provider
        for provider in client.listing("/resource_providers", "resource_providers", PLACEMENT)
        if provider["uuid"] in node_ids or any(same_machine(provider["name"], host) for host in hosts)
    ]
    in_use = {node["id"] for node in list_nodes(client)} if suspects else set()
    return [{"name": p["name"], "uuid": p["uuid"]} for p in suspects if p["uuid"] not in in_use]
