import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._config.edit import edit
from ansible_collections.overcloud.fleet.plugins.module_utils._node.model import Facts
from ansible_collections.overcloud.fleet.plugins.module_utils._node.options import as_option
from support.describing import described, files, options, problems
from swift.common import utils


def storage(**variables):
    return described(
        "swift_storage", **{"overcloud_swift_hash_suffix": "s3cret", "swift_storage_disks": "sdb", **variables}
    )


def devices(node):
    assert not problems(node)
    return {step.spec["path"]: step.spec["device"] for step in node.description.steps}


def test_swift_reads_the_hash_values_as_they_were_given(tmp_path, monkeypatch):
    config = storage(overcloud_swift_hash_suffix="50%(x)s $a #b").config("swift")
    stock = "[swift-hash]\nswift_hash_path_suffix = changeme\nswift_hash_path_prefix = changeme\n"
    path = tmp_path / "swift.conf"
    path.write_text(edit(stock, list(map(as_option, config.settings)), None, path=str(path), dialect="swift").text)
    for name, value in (("SWIFT_CONF_FILE", str(path)), ("HASH_PATH_SUFFIX", b""), ("HASH_PATH_PREFIX", b"")):
        monkeypatch.setattr(utils, name, value)
    utils.validate_hash_conf()
    assert (utils.HASH_PATH_PREFIX, utils.HASH_PATH_SUFFIX) == (b"", b"50%(x)s $a #b")


def test_everything_binds_to_the_storage_network():
    node = storage(overcloud_networks={"storage_mgmt": "2001:db8::21/64"})
    for server in ("account", "container", "object"):
        assert options(node, f"swift_{server}")["DEFAULT/bind_ip"] == "2001:db8::21"
        assert options(node, f"swift_{server}")["DEFAULT/mount_check"] is True
    assert "\naddress = 2001:db8::21\n" in files(node)["/etc/rsyncd.conf"].content


def test_servers_are_described_only_once_there_are_rings():
    assert not storage(facts=Facts(has_rings=False)).description.units
    assert len(storage().description.units) == 13
    names = {unit.name for unit in storage(facts=Facts("el")).description.units}
    assert {name for name in names if not name.startswith("openstack-swift-")} == {"rsyncd"}


def test_a_proxy_gets_only_the_hash_values():
    node = storage(group_names=["object_proxy"], swift_storage_disks=None)
    assert not problems(node)
    assert list(node.configs) == ["swift"]
    assert node.description.units + node.description.steps + node.description.files == []
    assert storage(group_names=["object_proxy", "object_storage"]).description.units


@pytest.mark.parametrize(
    "given",
    [
        "sdb, sdc",
        ["sdb", "/dev/sdc"],
        {"sdb": {}, "sdc": None},
        {"sdb": "/dev/sdb", "sdc": {"base_dir": "/dev/", "weight": "50", "directory": "no"}},
    ],
)
def test_disks_as_people_write_them(given):
    assert devices(storage(swift_storage_disks=given)) == {"/srv/node/sdb": "/dev/sdb", "/srv/node/sdc": "/dev/sdc"}


def test_a_removed_disk_is_left_alone():
    node = storage(swift_storage_disks="sdb,sdc", overcloud_swift_removed_disks=["c1/sdb", "c2"])
    assert list(devices(node)) == ["/srv/node/sdc"]


@pytest.mark.parametrize(
    ("variable", "value", "words"),
    [
        ("overcloud_swift_hash_suffix", None, "is required"),
        ("swift_storage_disks", None, "is required"),
        ("swift_storage_disks", [{"name": "d1"}], "must be a mapping"),
        ("swift_storage_disks", {"../x": {}}, "a name may hold"),
        ("swift_storage_disks", {"d1": {"wieght": 1}}, "any of device"),
        ("swift_storage_disks", {"d1": {"weight": -1}}, "0 or more"),
        ("swift_storage_disks", {"d1": "sdb"}, "full path"),
        ("swift_storage_disks", {"d1": "/dev/sdb", "sdb": {}}, "same name or device as d1"),
        ("swift_storage_local_net_ip", "0.0.0.0", "one of the node's IP addresses"),
        ("swift_storage_object_port", 6201, "no other server's"),
        ("swift_storage_object_pipeline", ["healthcheck"], "must end with object-server"),
        ("swift_storage_incoming_chmod", "a\npath = /", "line break"),
        ("overcloud_swift_part_power", 40, "from 1 to 24"),
        ("overcloud_extra_config", {"swift": {"DEFAULT": {"bind_port": 6000}}}, "cannot set Swift's bind_port"),
    ],
)
def test_refusals(variable, value, words):
    found = [line for line in problems(storage(**{variable: value})).splitlines() if line.startswith(f"{variable}:")]
    assert words in "".join(found)


def test_a_layer_reaches_the_server_that_its_section_names():
    node = storage(overcloud_extra_config={"swift": {"object-replicator": {"concurrency": 4}}})
    assert options(node, "swift_object")["object-replicator/concurrency"] == 4
    assert "object-replicator/concurrency" not in options(node, "swift_account")
