"""Choosing, building and installing rings, on nodes that are directories."""

import base64
import shutil

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._swift import fleet, store
from ansible_collections.overcloud.fleet.plugins.plugin_utils._action import Refusal
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.swift.rings import choose, plan
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.swift.wish import wish
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.values import Values
from swift.common.ring import RingData

SITE = {"swift_storage_disks": ["sdb"], "overcloud_swift_part_power": 5, "overcloud_swift_min_part_hours": 0}


class Cluster:
    def __init__(self, root, monkeypatch):
        self.root, self.monkeypatch = root, monkeypatch
        self.hosts = {f"s{number}": {} for number in (1, 2, 3, 4)}
        self.site = dict(SITE)

    def on(self, host):
        (self.root / host / "etc").mkdir(parents=True, exist_ok=True)
        self.monkeypatch.setattr(store, "SWIFT_DIRECTORY", self.root / host / "etc")
        self.monkeypatch.setattr(store, "BUILDER_DIRECTORY", self.root / host / "builders")
        return fleet

    def plan(self, playing):
        wishes = {
            host: wish(Values({"inventory_hostname": host, "ansible_host": f"192.0.2.{host[1]}", **self.site, **own}))
            for host, own in self.hosts.items()
        }
        marks = [self.on(host).store.settled_for() for host in playing]
        return plan({"storage": wishes, "proxies": []}, {host: wishes[host] for host in playing}, marks)

    def run(self, limit=None, down=(), dies=False):
        planned = self.plan([host for host in limit or self.hosts if host not in down])
        holdings = {host: self.on(host).inspect() for host in planned["nodes"] if host not in down}
        choice = choose(planned, holdings, check_mode=False)
        request = {
            "found": holdings[choice["source"]]["files"],
            "hold": bool(choice["silent"] or choice["catching_up"]),
        }
        built = self.on(choice["source"]).build({**planned["request"], **request}, check_mode=False)
        for host in () if dies else choice["members"].keys() - {choice["source"]}:
            self.on(host).install({**built, "found": holdings[host]["files"]})
        return built

    def devices(self, host="s2"):
        ring = RingData.load(str(self.root / host / "etc/object.ring.gz"))
        return {dev["meta"].removeprefix("host="): dev for dev in ring.devs if dev}

    def agree(self):
        return len({str(self.on(host).store.checksums()) for host in self.hosts}) == 1


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    monkeypatch.setattr("hashlib.pbkdf2_hmac", lambda _name, secrets, *_more: store.checksum(secrets).encode())
    cluster = Cluster(tmp_path, monkeypatch)
    cluster.run()
    return cluster


def test_delivered_rings_are_settled_until_a_file_or_the_inventory_changes(cluster):
    assert cluster.agree()
    assert cluster.plan(["s1", "s2"])["settled"]
    (cluster.root / "s1/etc/object.ring.gz").write_bytes(b"damaged")
    assert not cluster.plan(["s1", "s2"])["settled"]
    assert not cluster.run()["changed"]
    assert cluster.agree()
    cluster.hosts["s4"] = {"swift_storage_weight": 50}
    assert not cluster.plan(["s2", "s3"])["settled"]


def test_rings_with_pending_moves_are_not_settled(cluster):
    cluster.site["overcloud_swift_min_part_hours"] = 1
    cluster.hosts["s5"] = {}
    assert "moves are pending" in cluster.run()["notes"][0]
    assert not cluster.plan(["s1"])["settled"]


def test_a_limited_run_reweights_other_nodes_but_does_not_add_or_readdress_their_disks(cluster):
    cluster.hosts.update(s3={"swift_storage_weight": 50}, s4={"ansible_host": "192.0.2.99"}, s5={}, s6={})
    assert "s4/sdb, s6/sdb" in cluster.run(limit=["s5"])["notes"][-1]
    devices = cluster.devices()
    assert list(devices) == ["s1", "s2", "s3", "s4", "s5"]
    assert (devices["s3"]["weight"], devices["s4"]["ip"]) == (50, "192.0.2.4")
    assert not cluster.on("s6").store.checksums()


def test_a_host_that_leaves_the_inventory_keeps_its_disks_until_they_are_named(cluster):
    del cluster.hosts["s1"]
    assert "192.0.2.1/sdb" in cluster.run()["notes"][0]
    assert "s1" in cluster.devices()
    cluster.site["overcloud_swift_removed_disks"] = "s1/sdb"
    cluster.run()
    assert list(cluster.devices()) == ["s2", "s3", "s4"]


def test_a_node_that_is_down_holds_changes_back_until_it_is_given_up(cluster):
    cluster.hosts["s5"] = {}
    built = cluster.run(down=["s1"])
    assert (built["held_back"], built["changed"]) == (True, False)
    cluster.site["overcloud_swift_removed_disks"] = ["192.0.2.1"]
    cluster.run(down=["s1"])
    assert {host: dev["id"] for host, dev in cluster.devices().items()} == {"s2": 1, "s3": 2, "s4": 3, "s5": 4}


def test_a_delivery_that_died_is_finished_before_anything_else_moves(cluster):
    cluster.hosts["s3"] = {"swift_storage_weight": 50}
    cluster.run(dies=True)
    cluster.hosts["s4"] = {"swift_storage_weight": 70}
    assert cluster.run()["held_back"]
    assert cluster.agree()
    assert [dev["weight"] for dev in cluster.devices().values()] == [100, 100, 50, 100]
    cluster.run()
    assert cluster.devices()["s4"]["weight"] == 70


def test_no_ring_changes_if_a_builder_cannot_be_written(cluster):
    (cluster.root / "s1/builders/.object.builder.overcloud-new").mkdir()
    before = {path: path.read_bytes() for path in cluster.root.glob("*/etc/*")}
    cluster.hosts["s5"] = {}
    with pytest.raises(Exception, match="cannot be written"):
        cluster.run()
    assert {path: path.read_bytes() for path in cluster.root.glob("*/etc/*")} == before


def test_a_node_refuses_files_if_another_run_came_between(cluster):
    with pytest.raises(store.RingError, match="during this run"):
        cluster.on("s1").install({"files": {"object.ring.gz": base64.b64encode(b"x")}, "mark": None, "found": {}})
    assert cluster.agree()


def test_builders_from_an_old_backup_are_refused(cluster):
    backup = shutil.move(cluster.root / "s4/builders", cluster.root / "backup")
    cluster.hosts["s3"] = {"swift_storage_weight": 50}
    cluster.run()
    for host in cluster.hosts:
        shutil.rmtree(cluster.root / host / "builders")
    with pytest.raises(Refusal, match="no storage node that answered has their builders"):
        cluster.run()
    shutil.move(backup, cluster.root / "s4/builders")
    with pytest.raises(Refusal, match="a later account ring than any builder"):
        cluster.run()


def test_a_node_of_another_cluster_is_refused(cluster):
    other = Cluster(cluster.root / "other", cluster.monkeypatch)
    other.run()
    shutil.move(other.root / "s1", cluster.root / "s5")
    cluster.hosts["s5"] = {}
    with pytest.raises(Refusal, match="s4 and s5 hold unrelated account builders"):
        cluster.run()


def test_a_new_node_with_another_hash_suffix_gets_no_rings(cluster):
    cluster.hosts["s5"] = {}
    cluster.on("s5")
    (cluster.root / "s5/etc/swift.conf").write_text("[swift-hash]\nswift_hash_path_suffix = other\n")
    with pytest.raises(Refusal, match="prefix of s5 differs from that of s1"):
        cluster.run(limit=["s5"])


def test_first_rings_wait_for_every_node(tmp_path, monkeypatch):
    with pytest.raises(Refusal, match="s1 did not answer, and may hold earlier ones"):
        Cluster(tmp_path, monkeypatch).run(down=["s1"])


def test_hosts_must_agree_on_the_rings(cluster):
    cluster.hosts["s2"] = {"overcloud_swift_replicas": 4}
    with pytest.raises(Refusal, match="overcloud_swift_replicas: must be the same everywhere, but s1 and s2 differ"):
        cluster.run()
