import pytest
from ansible_collections.overcloud.fleet.plugins.plugin_utils._action import Refusal
from ansible_collections.overcloud.fleet.plugins.plugin_utils._fleet.inventory import Inventory
from ansible_collections.overcloud.fleet.plugins.plugin_utils._fleet.nova_names import NovaNames
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.values import Values


def name_of_first(hosts, registered):
    hostvars = {host: {"inventory_hostname": host, "nova_host": nova_host} for host, nova_host in hosts.items()}
    inventory = Inventory(Values({"groups": {"compute": list(hosts)}, "hostvars": hostvars}), [])
    return NovaNames(inventory, registered).of(next(iter(hosts)))


@pytest.mark.parametrize(
    ("hosts", "registered", "expected"),
    [
        ({"c1": None}, ["c1", "c1.a", "c10"], "c1"),
        ({"c1": None}, ["c1.a", "c10"], "c1.a"),
        ({"c1.a": None}, ["C1"], "C1"),
        ({"c1.a": None}, ["c1.b"], None),
        ({"c1": "x"}, ["c1", "x"], "x"),
        ({"c1": "x"}, ["c1"], None),
        ({"c1": None, "c1.b": None}, ["c1.b"], None),
        ({"c1.a": None, "c1.b": "c1"}, ["c1"], None),
    ],
)
def test_a_host_is_found_only_under_a_name_that_is_its_own(hosts, registered, expected):
    assert name_of_first(hosts, registered) == expected


@pytest.mark.parametrize(
    ("hosts", "registered"), [({"c1": None}, ["c1.a", "c1.b"]), ({"c1.a": None, "c1.b": None}, ["c1"])]
)
def test_a_doubt_is_refused(hosts, registered):
    with pytest.raises(Refusal, match="Set its nova_host"):
        name_of_first(hosts, registered)
