"""Role neutron_agent: Open vSwitch and its Neutron agent. Private."""

from __future__ import annotations

import re

from ..agents.routing import describe_agent_unit, describe_routing
from ..messaging import describe_messaging
from ..node import Node

_PAIR = re.compile(r"([\w.][\w.-]*):([\w.][\w.-]*)")


def _pairs(node: Node, variable: str, shape: str) -> list[tuple[str, str]]:
    pairs = []
    for item in node[variable] or ():
        if match := _PAIR.fullmatch(item):
            pairs.append((match[1], match[2]))
        else:
            node.refuse(variable, f"{item!r} must have the form {shape}")
    return pairs


def _bridges(node: Node) -> dict[str, list[str]]:
    """Each bridge that a mapping names, with the interfaces that it is made with."""
    mappings = _pairs(node, "neutron_agent_bridge_mappings", "physnet:bridge")
    bridges: dict[str, list[str]] = {bridge: [] for _physnet, bridge in mappings}
    for bridge, interface in _pairs(node, "neutron_agent_bridge_uplinks", "bridge:interface"):
        if bridge in bridges:
            bridges[bridge].append(interface)
        else:
            node.refuse("neutron_agent_bridge_uplinks", f"{bridge} is not in neutron_agent_bridge_mappings")
    return bridges


def describe(node: Node) -> None:
    node.packages("python3-neutron", "openvswitch-switch", "neutron-openvswitch-agent")
    describe_messaging(node, "neutron")
    node.option("neutron", "oslo_concurrency/lock_path", node.platform.path("neutron-locks"))
    # Written even when empty: Debian presets a mapping to a bridge that does not exist.
    mappings, tunnels = "neutron_agent_bridge_mappings", "neutron_agent_tunnel_types"
    node.option("neutron_openvswitch", "ovs/bridge_mappings", node[mappings] or None, mappings)
    tunnel_types = node["neutron_agent_enable_tunneling"] and node[tunnels]
    node.option("neutron_openvswitch", "agent/tunnel_types", tunnel_types or None, tunnels)
    # Neutron binds a port to the agent that has the name of the guest's host.
    node.name_as_nova_does("neutron")
    node.default_option("neutron_openvswitch", "ovs/local_ip", node.address("neutron_tenant"), "neutron_agent_local_ip")
    if node["neutron_agent_enable_distributed_routing"]:
        describe_routing(node)

    bridges = _bridges(node)
    if not (node["neutron_agent_manage_service"] and node["overcloud_manage_services"]):
        return
    # It reads nothing of ours and so never restarts, which would cut the guests' traffic.
    node.unit("openvswitch-switch", order=20)
    for bridge, interfaces in bridges.items():
        spec = {"bridge": bridge, "interfaces": interfaces, "datapath": node["neutron_agent_datapath_type"]}
        node.step("ovs_bridge", f"bridge {bridge}", order=30, spec=spec)
    describe_agent_unit(node, "neutron-openvswitch-agent", "neutron_openvswitch")
