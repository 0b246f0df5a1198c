"""Migration over TLS on the second network, then with a Puppet site's key pair, and a reinstalled node."""

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from support import lab, nodes

PAIR = ("compute4", "compute5")
SECOND_NETWORK = {"compute4": "198.51.100.24", "compute5": "198.51.100.25"}
TLS = {
    "compute_migration_transport": "tls",
    # In a layer, which the listeners and the certificates have to follow.
    "overcloud_node_extra_config": {
        "nova": {"libvirt": {"live_migration_inbound_addr": "{{ ansible_host | replace('192.0.2', '198.51.100') }}"}}
    },
}


def deploy(variables, limit=PAIR, **more):
    return lab.playbook("deploy", "--diff", variables=variables, limit=",".join(limit), **more)


def listeners(node, port):
    return [line.split()[3] for line in lab.ssh(node, f"ss -Hltn sport = :{port}").splitlines()]


def other(host):
    return next(node for node in PAIR if node != host)


@pytest.fixture(scope="module", autouse=True)
def _pair():
    lab.up(*PAIR)
    try:
        deploy({})
        yield
    finally:
        for node in PAIR:
            nodes.forget(node)


@pytest.fixture(scope="class")
def guest():
    server = lab.boot_server("tls-guest", host="compute4")
    yield server
    lab.delete_server(server)


class TestWithAGuest:
    def test_a_node_with_a_guest_turns_to_tls(self, guest):
        pid = lab.guest_pid("compute4", guest)
        output = deploy(TLS).output
        assert "BEGIN" not in output.replace("# BEGIN overcloud", "")
        assert lab.guest_pid("compute4", guest) == pid
        for node, address in SECOND_NETWORK.items():
            assert listeners(node, 16514) == [f"{address}:16514"]
            assert listeners(node, 2022) == [f"{address}:2022"]
            assert listeners(node, 16509) == []
        before = nodes.invocations("compute4")
        again = deploy(TLS)
        assert again.changed == 0, again.output
        assert not nodes.restarted(before, "compute4")

    def test_libvirt_turns_away_qemus_certificate(self, guest):
        qemu, libvirt = "/etc/pki/qemu/nova-migration", "/etc/pki/libvirt/nova-migration"
        lab.ssh(
            "compute4",
            f"mkdir -p /run/other && cp {libvirt}/cacert.pem /run/other && "
            f"cp {qemu}/client-cert.pem /run/other/clientcert.pem && cp {qemu}/client-key.pem /run/other/clientkey.pem",
        )
        dial = "virsh -c 'qemu+tls://198.51.100.25/system?no_sanity=1&pkipath={}' hostname"
        assert lab.ssh("compute4", dial.format(libvirt)).startswith("compute5")
        assert not lab.ssh("compute4", dial.format("/run/other"), check=False).strip()

    def test_a_guest_live_migrates_with_its_memory_encrypted(self, guest):
        # libvirt logs what it tells QEMU, which shows whether the stream had TLS credentials.
        admin = "virt-admin -c libvirtd:///system"
        lab.ssh(
            "compute4", f"{admin} daemon-log-filters 2:qemu_monitor && {admin} daemon-log-outputs 2:file:/run/qmp.log"
        )
        lab.live_migrate(guest, "compute5")
        assert '"tls-creds":"objlibvirt_migrate_tls0"' in lab.ssh(
            "compute4", "grep migrate-set-parameters /run/qmp.log"
        )
        assert lab.guest_pid("compute5", guest)


def test_another_guest_is_resized_across_hosts():
    compute = lab.cloud().compute
    larger = compute.create_flavor(name="tls-larger", ram=96, vcpus=1, disk=1)
    # A zone keeps the scheduler to these two nodes.
    zone = compute.create_aggregate(name="tls-pair", availability_zone="tls-pair")
    server = None
    try:
        for node in PAIR:
            compute.add_host_to_aggregate(zone, node)
        server = lab.boot_server("tls-resized", availability_zone="tls-pair")
        compute.resize_server(server, larger)
        moved = compute.wait_for_server(server, "VERIFY_RESIZE", interval=1, wait=240)
        assert (moved.compute_host, moved.flavor.ram) == (other(server.compute_host), 96)
        compute.confirm_server_resize(moved)
        compute.wait_for_server(moved, interval=1, wait=120)
    finally:
        if server:
            lab.delete_server(server)
        for node in compute.get_aggregate(zone).hosts:
            compute.remove_host_from_aggregate(zone, node)
        compute.delete_aggregate(zone)
        compute.delete_flavor(larger)


def test_a_key_pair_does_in_place_of_the_secret_and_closes_the_tls_port():
    key = Ed25519PrivateKey.generate()
    private = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.OpenSSH, serialization.NoEncryption()
    )
    public = key.public_key().public_bytes(serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH)
    deploy(
        {
            "overcloud_migration_secret": None,
            "nova_private_key": {"type": "ssh-ed25519", "key": private.decode()},
            "nova_public_key": {"type": "ssh-ed25519", "key": public.decode().split()[1]},
        }
    )
    assert listeners("compute4", 16514) == []
    login = lab.ssh("compute4", "runuser -u nova -- ssh -v -o BatchMode=yes 192.0.2.25 hostname 2>&1")
    assert "is known and matches the ED25519-CERT host certificate" in login
    assert lab.ssh("compute4", "virsh -c qemu+ssh://nova@192.0.2.25/system hostname").startswith("compute5")


def test_a_reinstalled_node_gets_its_identity_back():
    read = "cat /var/lib/nova/compute_id"
    identity = lab.ssh("compute5", read)
    lab.reset("compute5")
    deploy({}, ["compute5"])
    assert lab.ssh("compute5", read) == identity
    assert lab.ssh("compute5", "systemctl is-active nova-compute").strip() == "active"

    refused = deploy({"compute_node_uuid": "0" * 32}, ["compute5"], check=False)
    assert refused.rc
    assert f"Nova knows this node as {identity}" in refused.output
    assert lab.ssh("compute5", read) == identity
