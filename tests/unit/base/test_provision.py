import pytest
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.values import Values
from ansible_collections.overcloud.fleet.plugins.plugin_utils._provision import address_book
from ansible_collections.overcloud.fleet.plugins.plugin_utils._provision.wanted import wanted_server

HOST = {
    "inventory_hostname": "c1",
    "overcloud_server_flavor": "metal",
    "overcloud_server_image": "debian",
    "overcloud_server_networks": "admin,tenant",
}


def port(address, kind="fixed"):
    return {"addr": address, "version": 6 if ":" in address else 4, "OS-EXT-IPS:type": kind}


ADDRESSES = {
    "tenant": [port("2001:db8::2")],
    "admin": [port("2001:db8::1"), port("203.0.113.1", "floating"), port("192.0.2.1")],
}


def test_metadata_becomes_text():
    metadata = {"rack": 7, "ssd": True, "row": "b", "none": None}
    server = wanted_server(Values({**HOST, "overcloud_server_metadata": metadata}))
    assert server["metadata"] == {"rack": "7", "ssd": "true", "row": "b"}


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("overcloud_server_flavor", None),
        ("overcloud_server_networks", []),
        ("overcloud_server_metadata", {"a/b": "c"}),
        ("overcloud_server_metadata", {"a": "c" * 256}),
        ("overcloud_server_user_data", "password: sentinel"),
        ("overcloud_server_user_data", "sentinel\n" * 6000),
    ],
    ids=range(6),
)
def test_what_nova_would_reject_is_refused_first(variable, value):
    values = Values({**HOST, variable: value})
    wanted_server(values)
    (problem,) = values.problems
    assert problem.startswith(variable)
    assert "sentinel" not in problem


def test_ansible_uses_a_floating_address_and_services_the_fixed_ones():
    assert address_book.address_variables(Values(HOST), ADDRESSES, {}) == {
        "ansible_host": "203.0.113.1",
        "overcloud_networks": {"ctlplane": "192.0.2.1", "admin": "192.0.2.1", "tenant": "2001:db8::2"},
    }


def test_the_sites_own_address_stays_and_a_recorded_one_is_renewed():
    values = Values({**HOST, "ansible_host": "192.0.2.9"})
    assert "ansible_host" not in address_book.address_variables(values, ADDRESSES, {})
    renewed = address_book.address_variables(values, ADDRESSES, {"ansible_host": "192.0.2.9"})
    assert renewed["ansible_host"] == "203.0.113.1"


def test_a_network_that_the_server_lacks_is_named():
    with pytest.raises(ValueError, match="no address on tenant"):
        address_book.address_variables(Values(HOST), {"admin": ADDRESSES["admin"]}, {})


def test_only_our_own_file_is_read_and_overwritten(tmp_path):
    path, entries = tmp_path / "provisioned.yml", {"c1": {"ansible_host": "2001:0:0:0:0:0:0:1"}}
    path.write_text(address_book.book_text(entries), newline="\r\n")
    assert address_book.read_book(path) == entries
    path.write_text("all: {hosts: {c1: {}}}")
    with pytest.raises(ValueError, match="Move it away"):
        address_book.read_book(path)
