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
SITE_FILES = {
    "compute_migration_ca_file": "/etc/pki/site/cacert.pem",
    "compute_migration_cert_file": "/etc/pki/site/clientcert.pem",
    "compute_migration_key_file": "/etc/pki/site/clientkey.pem",
    "compute_migration_client_extraparams": {"pkipath": "/etc/pki/site"},
}
# Takes a CA's key and certificate on standard input.
SITE_CERTIFICATES = """
set -e
mkdir -p /etc/pki/site /etc/pki/qemu && cd /etc/pki/site && cat > /run/ca.pem
openssl x509 -in /run/ca.pem -out cacert.pem
openssl req -x509 -CA /run/ca.pem -CAkey /run/ca.pem -newkey rsa:2048 -noenc -subj "/CN=$ADDRESS" \\
    -addext basicConstraints=CA:false -addext "subjectAltName=IP:$ADDRESS" -keyout clientkey.pem -out clientcert.pem
cp cacert.pem ../qemu/ca-cert.pem
for side in server client; do
    cp clientcert.pem ../qemu/$side-cert.pem
    install -o libvirt-qemu -m 400 clientkey.pem ../qemu/$side-key.pem
done
"""


def deploy(variables, limit=PAIR, **more):
    return lab.playbook("deploy", "--diff", variables=variables, limit=",".join(limit), **more)


def listeners(node, port):
    return [line.split()[3] for line in lab.ssh(node, f"ss -Hltn sport = :{port}").splitlines()]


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

    def test_it_migrates_back_with_the_sites_own_certificates(self, guest):
        authority = lab.ssh("compute4", "openssl req -x509 -newkey rsa:2048 -noenc -subj /CN=site -keyout -")
        for node, address in SECOND_NETWORK.items():
            lab.ssh(node, f"ADDRESS={address}\n{SITE_CERTIFICATES}", stdin=authority)
        deploy({**TLS, **SITE_FILES})
        assert not lab.ssh("compute4", "find /etc/pki/*/nova-migration -type f")
        lab.live_migrate(guest, "compute4")


def mark_the_pair(trait):
    placement, version = lab.cloud().placement, {"microversion": "1.6"}
    assert placement.put(f"/traits/{trait}", **version).ok
    for node in PAIR:
        path = f"/resource_providers/{next(placement.resource_providers(name=node)).id}/traits"
        held = placement.get(path, **version).json()
        assert placement.put(path, json={**held, "traits": list({*held["traits"], trait})}, **version).ok


def test_another_guest_is_resized_across_hosts():
    compute = lab.cloud().compute
    # A resize cannot name its host, so a trait keeps the scheduler to these two.
    mark_the_pair("CUSTOM_TLS_PAIR")
    larger = compute.create_flavor(name="tls-larger", ram=96, vcpus=1, disk=1)
    compute.create_flavor_extra_specs(larger, {"trait:CUSTOM_TLS_PAIR": "required"})
    server = lab.boot_server("tls-resized", host="compute4")
    try:
        compute.resize_server(server, larger)
        moved = compute.wait_for_server(server, "VERIFY_RESIZE", interval=1, wait=240)
        assert (moved.compute_host, moved.flavor.ram) == ("compute5", 96)
        compute.confirm_server_resize(moved)
        compute.wait_for_server(moved, interval=1, wait=120)
        assert lab.guest_pid("compute5", server)
    finally:
        lab.delete_server(server)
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
    assert [service.state for service in lab.cloud().compute.services(host="compute5")] == ["up"]

    refused = deploy({"compute_node_uuid": "0" * 32}, ["compute5"], check=False)
    assert refused.rc
    assert f"Nova knows this node as {identity}" in refused.output
    assert lab.ssh("compute5", read) == identity
