import socket

import pytest
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.networks import address
from ansible_collections.overcloud.fleet.plugins.plugin_utils._fleet.hosts import survey_hosts
from ansible_collections.overcloud.fleet.plugins.plugin_utils._fleet.inventory import Inventory
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.values import Values
from support.describing import described, options


def looked_up(networks=None, net_map=None, target="192.0.2.1"):
    variables = {"ansible_host": target, "overcloud_networks": networks, "overcloud_service_net_map": net_map}
    values = Values({"inventory_hostname": "c1", **variables})
    return address(values, "nova_api"), "\n".join(values.problems)


@pytest.mark.parametrize(
    ("networks", "net_map", "wanted"),
    [
        (None, None, "192.0.2.1"),
        ({"internal_api": None}, None, "192.0.2.1"),
        ({"tenant": "192.0.2.2", "ctlplane": "192.0.2.3"}, None, "192.0.2.3"),
        ({"internal_api": "192.0.2.4/24", "ctlplane": "192.0.2.3"}, None, "192.0.2.4"),
        ({"internal_api": "[2001:DB8:0::5]"}, None, "2001:db8::5"),
        ({"internal_api": "192.0.2.4", "blue": "192.0.2.6"}, {"nova_api": "blue"}, "192.0.2.6"),
        ({"internal_api": "192.0.2.4"}, {"nova_api": "ctlplane"}, "192.0.2.1"),
    ],
)
def test_a_services_address(networks, net_map, wanted):
    assert looked_up(networks, net_map) == (wanted, "")


@pytest.mark.parametrize(
    ("networks", "net_map", "message"),
    [
        ({"InternalApi": "192.0.2.4"}, None, "Did you mean internal_api?"),
        ({"ctlplane": "192.0.2.3"}, {"nova_api": "blue"}, "lacks blue"),
        (None, {"NovaApiNetwork": "blue"}, "is called nova_api here"),
        ({"internal_api": "c1.example"}, None, "must be an IP address"),
        ({"internal_api": "0.0.0.0"}, None, "other nodes can reach"),
        ({"internal_api": "fe80::1"}, None, "other nodes can reach"),
    ],
)
def test_wrong_networks_are_refused(networks, net_map, message):
    assert message in looked_up(networks, net_map)[1]


def test_a_name_gives_the_same_address_each_time_and_never_loopback(monkeypatch):
    def answer(*addresses):
        monkeypatch.setattr(socket, "getaddrinfo", lambda *_: [(0, 0, 0, "", (each, 0)) for each in addresses])
        return looked_up(target="c1.example")

    assert answer("2001:db8::1", "192.0.2.9", "192.0.2.8") == answer("127.0.1.1", "192.0.2.8") == ("192.0.2.8", "")
    assert "no other node can reach" in answer("127.0.1.1")[1]


def test_each_service_binds_to_its_own_network():
    networks = {"internal_api": "2001:db8::21", "tenant": "198.51.100.21"}
    node = described(
        "compute", "neutron_agent", overcloud_networks=networks, fleet={"controller_address": "2001:db8::b"}
    )
    assert options(node)["DEFAULT/my_ip"] == options(node)["vnc/server_listen"] == "2001:db8::21"
    assert "//[2001:db8::b]:6080/" in options(node)["vnc/novncproxy_base_url"]
    assert options(node, "neutron_openvswitch")["ovs/local_ip"] == "198.51.100.21"


def surveyed(hosts, play=None, **site):
    hostvars = {
        name: {"inventory_hostname": name, "ansible_host": f"192.0.2.{number}", **site, **own}
        for number, (name, own) in enumerate(hosts.items(), 1)
    }
    first = next(iter(hostvars.values()))
    inventory = Inventory(Values({**first, **(play or {}), "hostvars": hostvars, "groups": {"compute": hosts}}), [])
    return survey_hosts(inventory)["hosts_entries"].splitlines(), "\n".join(inventory.problems())


def test_hosts_entries():
    hosts = {
        "c2": {"overcloud_networks": {"internal_api": "2001:db8::2"}},
        "c1": {},
        "c3.east.example": {},
        "c3.west.example": {},
        "192.0.2.5": {},
        "192.0.2.6": {"overcloud_hostname": "c6"},
        "forwarded": {"ansible_host": "127.0.0.1"},
        "gone": {},
    }
    assert surveyed(hosts, overcloud_cloud_domain=".example.", overcloud_removed_hosts="gone") == (
        [
            "192.0.2.6 c6.example c6",
            "192.0.2.2 c1.example c1",
            "2001:db8::2 c2.example c2",
            "192.0.2.3 c3.east.example",
            "192.0.2.4 c3.west.example",
        ],
        "",
    )


def test_the_domain_may_be_the_plays_a_hosts_own_or_none():
    assert surveyed({"a": {}, "b": {}}, {"overcloud_cloud_domain": "p"})[0] == ["192.0.2.1 a.p a", "192.0.2.2 b.p b"]
    assert surveyed({"a": {"overcloud_cloud_domain": "own"}, "b": {}})[0] == ["192.0.2.1 a.own a", "192.0.2.2 b"]


def test_wrong_names_are_refused():
    assert "already the name of a" in surveyed({"a": {}, "b": {"overcloud_hostname": "A"}})[1]
    assert "overcloud_cloud_domain: must be" in surveyed({"a": {}}, overcloud_cloud_domain="x\n192.0.2.9 y")[1]
