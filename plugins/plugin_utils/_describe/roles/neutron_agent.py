"""Role neutron_agent: Open vSwitch and its Neutron agent. Private."""

from __future__ import annotations

import re

from ..config_files import NEUTRON_CONF, OPENVSWITCH_CONF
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
    bridges: dict[str, list[str]] = {bridge: [] for _, bridge in mappings}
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
    for option in ("ovs/bridge_mappings", "agent/tunnel_types"):
        variable = f"neutron_agent_{option.partition('/')[2]}"
        node.option("neutron_openvswitch", option, node[variable] or None, variable)
    node.default_option("neutron_openvswitch", "ovs/local_ip", node.address("neutron_tenant"), "neutron_agent_local_ip")

    bridges = _bridges(node)
    if not (node["neutron_agent_manage_service"] and node["overcloud_manage_services"]):
        return
    # It reads nothing of ours and so never restarts, which would cut the guests' traffic.
    node.unit("openvswitch-switch", order=20)
    for bridge, interfaces in bridges.items():
        spec = {"bridge": bridge, "interfaces": interfaces, "datapath": node["neutron_agent_datapath_type"]}
        node.step("ovs_bridge", f"bridge {bridge}", order=30, spec=spec)
    # Before nova-compute, so that a new node cannot register and get servers that have no network.
    node.unit(
        "neutron-openvswitch-agent",
        order=40,
        reads=[NEUTRON_CONF, OPENVSWITCH_CONF],
        packages=["python3-neutron"],
        health={"kind": "neutron_agent", "config": NEUTRON_CONF, "binary": "neutron-openvswitch-agent"},
        log="/var/log/neutron/neutron-openvswitch-agent.log",
    )
