import shutil
import ssl
import subprocess
from contextlib import suppress

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._node.model import Facts
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.validate import schema_problems
from cryptography import x509
from cryptography.hazmat.primitives.serialization import load_ssh_public_identity
from support.describing import described, files, options, problems

SSH = "/etc/nova-migration"
CLIENT = "/etc/ssh/ssh_config.d/nova-migration.conf"
LIBVIRT = "/etc/pki/libvirt/nova-migration"
QEMU = "/etc/pki/qemu/nova-migration"
SOCKET = "/etc/systemd/system/libvirtd-tls.socket.d/zz-nova-migration.conf"
HOST_UUID = "6f1c2d3e-4a5b-4c6d-8e7f-901a2b3c4d5e"
KEY_PAIR = {
    "overcloud_migration_secret": None,
    "nova_public_key": {"type": "ssh-ed25519", "key": "AAAAC3NzaC1lZDI1NTE5AAAAIA=="},
    "nova_private_key": {"type": "ssh-ed25519", "key": "-----BEGIN KEY-----\nabc\n-----END KEY-----\n"},
}


def tls(**variables):
    return described("compute", compute_migration_transport="tls", **variables)


def libvirt_files(node):
    assert not problems(node)
    configs = [config for config in node.description.configs if config.dialect == "libvirt"]
    return {config.path: {setting.key for setting in config.settings} for config in configs}


def principals(node):
    certificate = load_ssh_public_identity(files(node)[f"{SSH}/host_key-cert.pub"].content.encode())
    return [name.decode() for name in certificate.valid_principals]


def ssh_listeners(node):
    lines = files(node)[f"{SSH}/sshd_config"].content.splitlines()
    return [line.split()[1] for line in lines if line.startswith("ListenAddress")]


def alternative_names(node, path):
    certificate = x509.load_pem_x509_certificate(files(node)[path].content.encode())
    return [
        str(name.value) for name in certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    ]


def shake_hands(tmp_path, server, client, dialled):
    """A mutual TLS handshake in memory. Each side is (node, CA, certificate, key)."""

    def context(protocol, node, *paths):
        authority, *pair = (files(node)[path].content for path in paths)
        made = ssl.SSLContext(protocol)
        made.verify_mode = ssl.CERT_REQUIRED
        made.load_verify_locations(cadata=authority)
        (tmp_path / "pair.pem").write_text("".join(pair))
        made.load_cert_chain(tmp_path / "pair.pem")
        return made

    up, down = ssl.MemoryBIO(), ssl.MemoryBIO()
    dialler = context(ssl.PROTOCOL_TLS_CLIENT, *client).wrap_bio(down, up, server_hostname=dialled)
    listener = context(ssl.PROTOCOL_TLS_SERVER, *server).wrap_bio(up, down, server_side=True)
    for end in (dialler, listener):
        with suppress(ssl.SSLWantReadError):
            end.do_handshake()
    dialler.do_handshake()
    listener.do_handshake()


def libvirt_side(node):
    return node, f"{LIBVIRT}/cacert.pem", f"{LIBVIRT}/clientcert.pem", f"{LIBVIRT}/clientkey.pem"


def test_ssh_is_the_default_and_opens_no_libvirt_port():
    node = described("compute")
    assert options(node)["libvirt/live_migration_uri"] == "qemu+ssh://nova@%s/system"
    assert not [unit for unit in node.description.units if unit.name.endswith(("-tls.socket", "-tcp.socket"))]


def test_tls_keeps_ssh_for_cold_migration():
    node = tls()
    assert files(node)[f"{SSH}/known_hosts"].content.startswith("@cert-authority [*]:2022 ")
    assert files(node)[f"{SSH}/identity"].mode == 0o600
    assert options(node)["libvirt/live_migration_with_native_tls"] is True
    assert options(node)["libvirt/live_migration_uri"] % "peer" == f"qemu+tls://peer/system?pkipath={LIBVIRT}"
    assert options(node, "qemu")["/migrate_tls_x509_verify"] == 1
    assert not schema_problems(node)


def test_nodes_described_apart_trust_each_other_and_nobody_else(tmp_path):
    c1, c2 = tls(), tls(inventory_hostname="c2", ansible_host="192.0.2.22")
    shake_hands(tmp_path, libvirt_side(c2), libvirt_side(c1), "192.0.2.22")
    stranger = tls(overcloud_migration_secret="another-site-0123456789abcdef-0123")
    qemu = (c1, f"{LIBVIRT}/cacert.pem", f"{QEMU}/client-cert.pem", f"{QEMU}/client-key.pem")
    for client, dialled in (
        (libvirt_side(c1), "192.0.2.23"),
        (libvirt_side(stranger), "192.0.2.22"),
        (qemu, "192.0.2.22"),
    ):
        with pytest.raises(ssl.SSLCertVerificationError):
            shake_hands(tmp_path, libvirt_side(c2), client, dialled)


def test_a_description_is_the_same_every_time_and_hides_its_keys():
    first, second = tls(), tls()
    assert first.description.role_digest("compute") == second.description.role_digest("compute")
    for path, file in files(first).items():
        assert file.secret or "BEGIN" not in file.content, path
        assert not ("PRIVATE KEY" in file.content and file.mode & 0o077), path
    assert first["overcloud_migration_secret"] not in first.description.to_json()


@pytest.mark.parametrize(
    ("address", "listener"), [("198.51.100.21", "198.51.100.21"), ("2001:db8::21", "[2001:db8::21]")]
)
@pytest.mark.parametrize("through", ["variable", "network", "layer", "my_ip"])
def test_listeners_and_certificates_follow_the_address(through, address, listener):
    given = {
        "variable": {"compute_migration_live_migration_inbound_addr": address},
        "network": {"overcloud_networks": {"m": address}, "overcloud_service_net_map": {"nova_migration": "m"}},
        "layer": {"overcloud_node_extra_config": {"nova": {"libvirt": {"live_migration_inbound_addr": address}}}},
        "my_ip": {
            "compute_migration_live_migration_inbound_addr": "$my_ip",
            "overcloud_extra_config": {"nova": {"DEFAULT": {"my_ip": address}}},
        },
    }
    node = tls(**given[through])
    assert f"ListenStream=\nListenStream={listener}:16514\n" in files(node)[SOCKET].content
    assert ssh_listeners(node) == [f"{listener}:2022"]
    for path in (f"{LIBVIRT}/clientcert.pem", f"{QEMU}/server-cert.pem"):
        assert alternative_names(node, path) == principals(node) == [address]


def test_nova_26_is_dialled_at_my_ip_for_a_cold_migration():
    node = described("compute", facts=Facts(nova_release=26), compute_migration_live_migration_inbound_addr="10.0.0.1")
    assert "libvirt/migration_inbound_addr" not in options(node)
    assert principals(node) == ["10.0.0.1", "192.0.2.21"]
    assert ssh_listeners(node) == ["10.0.0.1:2022", "192.0.2.21:2022"]


def test_a_name_goes_into_the_certificate_and_an_address_is_listened_on():
    node = tls(compute_migration_live_migration_inbound_addr="c1.example.org")
    assert alternative_names(node, f"{LIBVIRT}/clientcert.pem") == ["c1.example.org"]
    assert "192.0.2.21:16514" in files(node)[SOCKET].content


def test_a_sites_own_certificates_are_used_and_checked():
    node = tls(compute_migration_cert_file="/site/cert.pem", compute_migration_key_file="/site/key.pem")
    assert not [path for path in files(node) if path.startswith("/etc/pki")]
    assert options(node)["libvirt/live_migration_uri"] is None
    assert options(node, "libvirtd")["/cert_file"] == "/site/cert.pem"
    checked = [step.spec["path"] for step in node.description.steps if step.kind == "certificate_name"]
    assert checked == ["/site/cert.pem", "/etc/pki/qemu/server-cert.pem"]
    assert "/site/cert.pem" in next(unit.reads for unit in node.description.units if unit.name == "libvirtd")


def test_tcp_with_sasl_is_allowed():
    node = described("compute", compute_migration_transport="tcp", compute_migration_auth="sasl")
    assert options(node, "libvirtd")["/auth_tcp"] == "sasl"
    assert "libvirtd-tcp.socket" in [unit.name for unit in node.description.units]


@pytest.mark.parametrize(
    ("distribution", "daemon"), [("debian", "libvirtd"), ("ubuntu", "libvirtd"), ("el", "virtqemud")]
)
@pytest.mark.parametrize(
    "variables",
    [
        {"compute_migration_override_uuid": True},
        {"compute_migration_host_uuid": HOST_UUID},
        {"overcloud_extra_config": {"libvirtd": {"host_uuid": HOST_UUID}}},
    ],
)
def test_the_host_uuid_goes_to_the_daemon_that_runs_guests(distribution, daemon, variables):
    node = described("compute", facts=Facts(distribution), **variables)
    path = f"/etc/libvirt/{daemon}.conf"
    assert libvirt_files(node) == {path: {"host_uuid"}}
    assert path in next(unit.reads for unit in node.description.units if unit.name == daemon)


def test_on_el_the_ports_options_go_to_the_proxy():
    written = libvirt_files(tls(facts=Facts("el"), compute_migration_override_uuid=True))
    assert written["/etc/libvirt/virtqemud.conf"] == {"host_uuid"}
    assert {"auth_tls", "ca_file", "cert_file", "key_file"} <= written["/etc/libvirt/virtproxyd.conf"]
    assert "/etc/libvirt/libvirtd.conf" not in written


def test_on_el_the_proxy_does_not_exit_when_idle():
    drop_in = files(tls(facts=Facts("el")))["/etc/systemd/system/virtproxyd.service.d/zz-nova-migration.conf"]
    assert drop_in.content.endswith("\n[Service]\nEnvironment=VIRTPROXYD_ARGS=\n")


def test_parameters_survive_novas_formatting_of_the_uri():
    node = described("compute", compute_migration_client_extraparams={"keyfile": "/a b"})
    assert options(node)["libvirt/live_migration_uri"] % "peer" == "qemu+ssh://nova@peer/system?keyfile=/a%20b"


def test_a_key_pair_stands_in_for_the_secret_however_it_was_saved():
    saved_on_windows = {
        **KEY_PAIR["nova_private_key"],
        "key": KEY_PAIR["nova_private_key"]["key"].replace("\n", "\r\n"),
    }
    nodes = [described("compute", **{**KEY_PAIR, **more}) for more in ({}, {"nova_private_key": saved_on_windows})]
    assert len({files(node)[f"{SSH}/known_hosts"].content for node in nodes}) == 1


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs OpenSSH's client")
@pytest.mark.parametrize(("port", "known_hosts"), [(2022, f"{SSH}/known_hosts"), (22, "/etc/ssh/ssh_known_hosts")])
def test_ssh_reads_that_host_keys_are_verified(tmp_path, port, known_hosts):
    node = described("compute", compute_migration_client_port=port, **KEY_PAIR)
    (tmp_path / "config").write_text(files(node)[CLIENT].content.replace("~nova", "/nova"))
    read = subprocess.check_output(["ssh", "-G", "-F", tmp_path / "config", "nova@peer"], text=True).splitlines()
    assert {f"port {port}", "stricthostkeychecking true", f"globalknownhostsfile {known_hosts}"} <= set(read)
    assert (f"{SSH}/sshd_config" in files(node)) == (port != 22)


@pytest.mark.parametrize(
    ("variables", "said"),
    [
        ({"compute_migration_transport": "tcp"}, "tcp without authentication"),
        (
            {
                "compute_migration_transport": "tcp",
                "compute_migration_auth": "sasl",
                "overcloud_extra_config": {"libvirtd": {"auth_tcp": "none"}},
            },
            "a layer sets auth_tcp to none",
        ),
        ({"compute_migration_transport": "tls", "compute_migration_listen_address": "0.0.0.0"}, "own addresses"),
        ({"compute_migration_live_migration_inbound_addr": "::"}, "own addresses"),
        ({"compute_migration_migration_inbound_addr": "%s.example.org"}, "a host name or an address"),
        ({"overcloud_migration_secret": "short"}, "at least 32 characters"),
        ({"overcloud_migration_secret": None}, "overcloud_migration_secret: is required"),
        ({"compute_migration_client_port": 22}, "needs nova_public_key and nova_private_key"),
        ({"compute_migration_client_port": 70000}, "from 1 to 65535"),
        ({"compute_migration_client_user": "root"}, "must be nova"),
        ({"compute_node_uuid": "c1"}, "compute_node_uuid: must be a UUID"),
    ],
)
def test_refusals(variables, said):
    assert said in problems(described("compute", **variables))
