"""Ceph for volumes alone, then for ephemeral disks, with a real cluster."""

import pytest
from support import lab, nodes

NODE = "compute4"


def deploy(variables, **more):
    return lab.playbook("deploy", "--diff", "-vvv", variables=variables, limit=NODE, **more)


def libvirt_key(site):
    return lab.ssh(NODE, f"virsh -q secret-get-value {site['compute_rbd_fsid']}").strip()


def new_key():
    return lab.ssh("ceph", "ceph-authtool --gen-print-key").strip()


@pytest.fixture(scope="module")
def site():
    lab.up("ceph", NODE)
    client = lab.ceph_client()
    yield {
        "compute_rbd_libvirt_rbd_user": client["user"],
        "compute_rbd_libvirt_rbd_secret_key": client["key"],
        "compute_rbd_libvirt_images_rbd_pool": "vms",
        "compute_rbd_fsid": client["fsid"],
        "compute_rbd_mon_hosts": [client["monitor"]],
    }
    nodes.forget(NODE)
    lab.down("ceph")


def test_volumes_alone_leave_ephemeral_disks_local(site):
    key = site["compute_rbd_libvirt_rbd_secret_key"]
    assert key not in deploy({**site, "compute_rbd_ephemeral_storage": False}).output
    options = nodes.options(NODE)
    assert (options["libvirt/rbd_user"], options["libvirt/rbd_secret_uuid"]) == ("openstack", site["compute_rbd_fsid"])
    assert options.get("libvirt/images_type") != "rbd"
    assert libvirt_key(site) == key


def test_a_guest_boots_with_its_disk_in_the_pool(site):
    deploy(site)
    server = lab.boot_server("ceph-guest", host=NODE)
    try:
        assert lab.ssh("ceph", "rbd ls vms").split() == [f"{server.id}_disk"]
        assert lab.address(NODE) in lab.ssh("ceph", f"rbd status vms/{server.id}_disk")
        again = deploy(site)
        assert again.changed == 0, again.output
    finally:
        lab.delete_server(server)


def test_a_secret_that_lost_its_value_gets_it_back(site):
    uuid = site["compute_rbd_fsid"]
    lab.ssh(NODE, f"virsh secret-dumpxml {uuid} >/run/s && virsh secret-undefine {uuid} && virsh secret-define /run/s")
    before = nodes.invocations(NODE)
    assert deploy(site).changed
    assert libvirt_key(site) == site["compute_rbd_libvirt_rbd_secret_key"]
    assert not nodes.restarted(before, NODE)


def test_a_key_is_rotated_once_the_cluster_takes_it(site):
    old, new = site["compute_rbd_libvirt_rbd_secret_key"], new_key()
    rotated = {**site, "compute_rbd_libvirt_rbd_secret_key": new}
    before = nodes.invocations(NODE)

    early = deploy(rotated, check=False)
    assert "Ceph did not let client.openstack in" in early.output
    assert libvirt_key(site) == old
    assert old in lab.ssh(NODE, "cat /etc/ceph/ceph.client.openstack.keyring")

    lab.ssh("ceph", "ceph auth import -i -", stdin=lab.ssh("ceph", "ceph auth get client.openstack").replace(old, new))
    done = deploy(rotated)
    assert libvirt_key(site) == new
    assert not nodes.restarted(before, NODE)
    shown = early.output + done.output + lab.ssh(NODE, "journalctl --output=cat")
    assert old not in shown
    assert new not in shown
    lab.delete_server(lab.boot_server("ceph-rotated", host=NODE))
