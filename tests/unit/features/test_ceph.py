import configparser

import pytest
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.validate import schema_problems
from support.describing import described, files, options, problems

FSID = "4b5c8c0a-ff60-454b-a1b4-9747aa737d19"
KEY = "AQ" + "A" * 36 + "=="
CEPH = {
    "compute_rbd_libvirt_rbd_user": "openstack",
    "compute_rbd_libvirt_rbd_secret_key": KEY,
    "compute_rbd_fsid": FSID,
}


def ceph(**variables):
    return described("compute", **{**CEPH, **variables})


def secret_of(node):
    return next(step.spec for step in node.description.steps if step.kind == "libvirt_secret")


def test_without_a_user_there_is_no_ceph():
    assert not [name for name in options(described("compute", compute_rbd_fsid=FSID)) if "rbd" in name]


def test_ephemeral_disks():
    node = ceph(compute_rbd_libvirt_images_rbd_pool="vms")
    assert (options(node)["libvirt/images_type"], options(node)["libvirt/images_rbd_pool"]) == ("rbd", "vms")
    assert secret_of(node) == {"uuid": FSID, "key": KEY}
    assert not schema_problems(node)


@pytest.mark.parametrize("local", [{"compute_rbd_ephemeral_storage": False}, {"compute_libvirt_images_type": "qcow2"}])
def test_volumes_alone(local):
    written = options(ceph(**local))
    assert {name: value for name, value in written.items() if "rbd" in name} == {
        "libvirt/rbd_user": "openstack",
        "libvirt/rbd_secret_uuid": FSID,
    }
    assert written.get("libvirt/images_type") != "rbd"


@pytest.mark.parametrize("monitors", [["m1", "[2001:db8::1]:6789"], "m1, [2001:db8::1]:6789", "m1 [2001:db8::1]:6789"])
def test_client_files(monitors):
    node = ceph(compute_rbd_mon_hosts=monitors, compute_rbd_libvirt_rbd_secret_key=KEY + "\r\n")
    conf = configparser.ConfigParser()
    conf.read_string(files(node)["/etc/ceph/ceph.conf"].content)
    assert dict(conf["global"]) == {"fsid": FSID, "mon_host": "m1,[2001:db8::1]:6789"}
    keyring = files(node)[conf["client.openstack"]["keyring"]]
    assert (keyring.content.split()[-1], keyring.mode, keyring.secret) == (KEY, 0o640, True)
    assert KEY in node.description.secrets
    assert not [unit for unit in node.description.units if keyring.path in unit.reads]


def test_without_monitors_the_client_files_are_the_sites():
    assert not [path for path in files(ceph()) if path.startswith("/etc/ceph")]


def test_the_secret_follows_a_layer():
    other = "a" + FSID[1:]
    assert secret_of(ceph(overcloud_extra_config={"nova": {"libvirt": {"rbd_secret_uuid": other}}}))["uuid"] == other


@pytest.mark.parametrize(
    ("variables", "said"),
    [
        ({"compute_rbd_libvirt_rbd_user": "client.openstack"}, "without `client.`"),
        ({"compute_rbd_libvirt_rbd_user": None}, "needs compute_rbd_libvirt_rbd_user"),
        ({"compute_rbd_libvirt_rbd_secret_key": None}, "secret_key: is required"),
        ({"compute_rbd_libvirt_rbd_secret_key": f"key = {KEY}"}, "must be the key alone"),
        ({"compute_rbd_fsid": None}, "is required"),
        ({"compute_rbd_libvirt_rbd_secret_uuid": KEY}, "must be a UUID"),
        ({"compute_rbd_mon_hosts": "m1#m2"}, "is no name or address"),
        ({"compute_rbd_ephemeral_storage": True, "compute_libvirt_images_type": "lvm"}, "images_type is lvm"),
        ({"compute_rbd_ephemeral_storage": False, "compute_libvirt_images_type": "rbd"}, "images_type is rbd"),
        ({"compute_force_raw_images": False}, "nova-compute would not start"),
        ({"overcloud_extra_config": {"nova": {"DEFAULT": {"force_raw_images": "no"}}}}, "would not start"),
    ],
)
def test_refusals(variables, said):
    found = problems(ceph(**variables))
    assert said in found
    assert KEY not in found
