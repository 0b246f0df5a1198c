"""One Swift cluster through its life. The tests build on each other."""

import json
import subprocess
from urllib.request import ProxyHandler, Request, build_opener

import pytest
import yaml
from support import lab

FIRST = ("storage1", "storage2", "storage3")
OBJECTS = {f"object-{number}": f"content {number} ".encode() * 100 for number in range(24)}
BUILDERS = "/var/lib/overcloud/rings"
# The fourth node has a storage network of its own, and that is IPv6.
FOURTH_ADDRESS = "2001:db8::44"


class Cluster:
    def __init__(self, directory):
        self.inventory = directory / "hosts.yml"

    def take_inventory(self):
        """A copy, so that a node stays in it while it is down."""
        listing = ["ansible-inventory", "--list", "--yaml", "--limit", "object_storage,object_proxy"]
        site = yaml.safe_load(subprocess.run(listing, check=True, capture_output=True).stdout)
        hosts = site["all"]["children"]["object_storage"]["hosts"]
        hosts.get("storage4", {})["overcloud_networks"] = {"storage_mgmt": FOURTH_ADDRESS}
        self.inventory.write_text(yaml.safe_dump(site))

    def deploy(self, *arguments, limit=None, check=True, **variables):
        return lab.playbook("deploy", "-i", self.inventory, *arguments, limit=limit, check=check, variables=variables)

    def refusal(self, *arguments, **variables):
        result = self.deploy(*arguments, check=False, **variables)
        assert result.rc, result.output
        return result.output


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("site"))
    try:
        lab.up(*FIRST, "proxy1")
        cluster.take_inventory()
        cluster.deploy()
        yield cluster
    finally:
        lab.down(*FIRST, "storage4", "proxy1")


@pytest.fixture(scope="module")
def swift(cluster):
    """Sends a request through the proxy, and returns the body."""
    proxy, opener = f"http://{lab.address('proxy1')}:8080", build_opener(ProxyHandler({}))

    def log_in():
        login = {"X-Auth-User": "lab:tester", "X-Auth-Key": "lab-secret-swift"}
        try:
            return opener.open(Request(f"{proxy}/auth/v1.0", headers=login), timeout=10).headers
        except OSError:
            return None

    session = lab.wait_until(log_in, "the proxy to start")

    def send(method, path, data=None):
        request = Request(f"{session['X-Storage-Url']}/{path}", data, {"X-Auth-Token": session["X-Auth-Token"]})
        request.method = method
        return opener.open(request, timeout=60).read()

    return send


def read_back(swift):
    return {name: swift("GET", f"box/{name}") for name in OBJECTS}


def rings(*nodes):
    """The distinct sets of rings that the nodes have."""
    return {
        lab.ssh(node, "cd /etc/swift && sha256sum account.ring.gz container.ring.gz object.ring.gz") for node in nodes
    }


def device_ids(node):
    script = (
        "import json; from swift.common.ring import Ring; print(json.dumps(Ring('/etc/swift/object.ring.gz').devs))"
    )
    return {dev["ip"]: dev["id"] for dev in json.loads(lab.ssh(node, "python3", stdin=script)) if dev}


def copies(node):
    return int(lab.ssh(node, "find /srv/node/d1 -path '*/objects/*' -name '*.data' | wc -l"))


def test_each_node_stores_a_copy_and_listens_on_its_own_address_only(swift):
    swift("PUT", "box")
    for name, content in OBJECTS.items():
        swift("PUT", f"box/{name}", content)
    lab.wait_until(lambda: all(copies(node) == len(OBJECTS) for node in FIRST), "three copies")
    listening = lab.ssh("storage1", "ss -Hltn 'not sport = :22' | awk '{print $4}'").split()
    assert sorted(listening) == [f"{lab.address('storage1')}:{port}" for port in (6200, 6201, 6202, 873)]
    assert not lab.ssh("proxy1", f"find {BUILDERS} /srv -name '*.builder' -o -name node")


def test_a_second_run_changes_nothing_and_leaves_the_builders_unread(cluster):
    result = cluster.deploy("-vvv", "--diff")
    assert result.changed == 0
    assert "Build the rings" not in result.output
    assert "lab-secret-hash-suffix" not in result.output


def test_a_changed_hash_suffix_or_part_power_is_refused(cluster):
    before = rings(*FIRST), lab.ssh("storage1", "cat /etc/swift/swift.conf")
    output = cluster.refusal(overcloud_swift_hash_suffix="another-suffix")
    assert "Every stored object would be lost" in output
    assert "another-suffix" not in output
    assert "part_power is 7, but the ring has 6" in cluster.refusal(overcloud_swift_part_power=7)
    assert (rings(*FIRST), lab.ssh("storage1", "cat /etc/swift/swift.conf")) == before


def test_a_disk_that_holds_data_is_never_formatted(cluster):
    lab.ssh("storage1", "mkfs.xfs -q -L other /dev/lab-d2")
    lab.ssh("storage2", "echo no signature | dd of=/dev/lab-d2 bs=4096 seek=3 conv=fsync")
    disks = {"d1": {"device": "/dev/lab-d1"}, "d2": {"device": "/dev/lab-d2"}}
    output = cluster.refusal(limit="storage1,storage2", swift_storage_disks=disks)
    assert "holds data (xfs)" in output
    assert "holds data (no known file system)" in output
    assert lab.ssh("storage1", "blkid -p -o value -s LABEL /dev/lab-d2").strip() == "other"


def test_with_a_node_stopped_objects_are_read_and_the_rings_stay(cluster, swift):
    before = rings(*FIRST)
    lab.ssh("storage1", "systemctl poweroff", check=False)
    lab.wait_until(lambda: not lab.ssh("storage1", "echo up", check=False), "storage1 to stop")
    assert read_back(swift) == OBJECTS
    assert "could not reach storage1" in cluster.refusal(limit="storage2", swift_storage_weight=50)
    lab.up("storage1")
    assert rings(*FIRST, "proxy1") == before
    # In a container, systemd skips fstab's disks at boot.
    lab.ssh("storage1", "mount --all")
    assert copies("storage1") == len(OBJECTS)


def test_a_disk_of_ours_is_mounted_again_with_its_data(cluster):
    lab.ssh("storage2", "umount --lazy /srv/node/d1 && systemctl restart 'swift-*' rsync && : > /etc/fstab")
    cluster.deploy(limit="storage2")
    assert copies("storage2") == len(OBJECTS)


def test_a_fourth_node_joins_under_a_limit_although_the_first_has_lost_its_builders(cluster, swift):
    known = device_ids("storage1")
    lab.ssh("storage1", f"rm -r {BUILDERS}")
    lab.up("storage4")
    cluster.take_inventory()
    before = rings(*FIRST)
    assert "which is 25% of the data" in cluster.deploy("--check", limit="storage4").output
    assert rings(*FIRST) == before

    cluster.deploy(limit="storage4")
    nodes = (*FIRST, "storage4")
    assert len(rings(*nodes, "proxy1")) == 1
    assert len({lab.ssh(node, f"cat {BUILDERS}/*.builder | sha256sum") for node in nodes}) == 1
    assert device_ids("proxy1") == {**known, FOURTH_ADDRESS: 3}
    lab.wait_until(
        lambda: copies("storage4") and sum(map(copies, nodes)) == 3 * len(OBJECTS), "replication", 300, interval=5
    )
    assert read_back(swift) == OBJECTS


def test_rings_without_any_builder_are_never_made_afresh(cluster):
    nodes = (*FIRST, "storage4")
    before = rings(*nodes)
    for node in nodes:
        lab.ssh(node, f"rm {BUILDERS}/*.builder")
    assert "no storage node that answered has their builders" in cluster.refusal(limit="storage4")
    assert rings(*nodes) == before
