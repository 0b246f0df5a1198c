"""libvirt's own port for live migration, and QEMU's encryption of what it sends. Private.

The two have a CA each. QEMU's key must be readable by guests' processes, and must not open libvirt on a peer.
"""

from __future__ import annotations

from ....module_utils._config.meaning import as_boolean
from ..config_files import CONFIG_FILES
from ..layers import final_value
from ..node import Node
from ..urls import endpoint
from .addresses import Inbound, checked_listener
from .keys import Authority

_PORTS = {"tls": 16514, "tcp": 16509}
_LIBVIRT_DIRECTORY = "/etc/pki/libvirt/nova-migration"
# AppArmor and SELinux let QEMU read below /etc/pki/qemu.
_QEMU_DIRECTORY = "/etc/pki/qemu/nova-migration"
_USUAL_CERTIFICATE = "/etc/pki/libvirt/servercert.pem"
_USUAL_QEMU_DIRECTORY = "/etc/pki/qemu"
_NATIVE = "compute_migration_live_migration_with_native_tls"

# FreeBind, as sockets start before the network is up.
_SOCKET = """\
[Socket]
ListenStream=
ListenStream={}
FreeBind=yes
"""

# systemd will not start a socket whose service is running, so neither may run without the other.
_SERVICE = """\
[Unit]
Requires={0}
After={0}
"""

# As packaged it exits after two idle minutes, and every run would find it stopped.
_PROXY_STAYS_UP = """\
[Service]
Environment=VIRTPROXYD_ARGS=
"""


def _derives(node: Node, secret: str | None) -> str | None:
    return None if node["compute_migration_cert_file"] else secret


def _restart_for(node: Node, unit: str, paths: list[str]) -> None:
    for each in node.description.units:
        if each.name == unit:
            each.reads += paths


def _install(node: Node, directory: str, texts: dict[str, str], key_owner: str) -> list[str]:
    # Certificates are hidden too: they would help to guess the secret.
    for name, text in texts.items():
        private = {"owner": key_owner, "mode": 0o400} if "key" in name else {}
        node.file(f"{directory}/{name}", text, secret=True, **private)
    return [f"{directory}/{name}" for name in texts]


def _check_site_certificate(node: Node, path: str, live: Inbound) -> None:
    node.step("certificate_name", f"certificate {path}", order=10, spec={"path": path, "dialled": live.dialled})


def _libvirt_certificates(node: Node, file: str, secret: str | None, live: Inbound) -> list[str]:
    """Sets up the port's certificates, and returns the files that the daemon reads."""
    paths = {option: node[f"compute_migration_{option}"] for option in ("ca_file", "cert_file", "key_file", "crl_file")}
    if secret:
        authority = Authority(secret, "libvirt")
        certificate, key = authority.issue(node.name, live.dialled)
        # libvirt's client looks for these names in its pkipath. The server uses the same pair.
        texts = {"cacert.pem": authority.certificate(), "clientcert.pem": certificate, "clientkey.pem": key}
        paths.update(zip(paths, _install(node, _LIBVIRT_DIRECTORY, texts, "root"), strict=False))
    else:
        _check_site_certificate(node, paths["cert_file"] or _USUAL_CERTIFICATE, live)
    for option, path in paths.items():
        node.option(file, option, path, f"compute_migration_{option}")
    # Without the check of the peer's certificate, the port is as open as plain TCP.
    node.option(file, "tls_no_verify_certificate", None)
    return [path for path in {**paths, "cert_file": paths["cert_file"] or _USUAL_CERTIFICATE}.values() if path]


def _socket(node: Node, daemon: str, transport: str, live: Inbound, reads: list[str]) -> None:
    variable = "compute_migration_listen_address"
    listen = checked_listener(node, variable, node[variable]) if node[variable] else live.listen
    socket, port = f"{daemon}-{transport}.socket", _PORTS[transport]
    service = _SERVICE.format(socket) + (_PROXY_STAYS_UP if daemon == "virtproxyd" else "")
    # Named to be read last, so that they win over what another tool left there.
    drop_ins = {
        f"/etc/systemd/system/{socket}.d/zz-nova-migration.conf": _SOCKET.format(endpoint(listen, port)),
        f"/etc/systemd/system/{daemon}.service.d/zz-nova-migration.conf": service,
    }
    for path, text in drop_ins.items():
        node.file(path, text)
    if not (node["compute_migration_manage_service"] and node["compute_libvirt_manage_libvirt_services"]):
        return
    if all(unit.name != daemon for unit in node.description.units):
        node.unit(daemon, order=20, reads=[CONFIG_FILES[daemon]["path"]], waits_for_migrations=True)
    _restart_for(node, daemon, [*drop_ins, *reads])
    health = {"kind": "tcp", "host": listen, "port": port}
    node.unit(socket, order=20, reads=list(drop_ins), health=health, disposable=True, waits_for_migrations=True)


def describe_libvirt_port(node: Node, secret: str | None, live: Inbound) -> dict[str, str]:
    """Opens libvirt's TLS or TCP port. Returns the parameters that the URI needs to dial a peer's."""
    transport = node["compute_migration_transport"]
    daemon = node.platform.unit("libvirt-listener")
    auth = f"auth_{transport}"
    if transport == "tcp" and node["compute_migration_auth"] != "sasl":
        node.refuse(
            "compute_migration_transport",
            "tcp without authentication makes anyone who reaches the port root. "
            "Use ssh or tls, or set compute_migration_auth to sasl",
        )
    if not node["compute_migration_configure_libvirt"]:
        return {}
    node.option(daemon, auth, node["compute_migration_auth"], "compute_migration_auth")
    if transport == "tcp":
        if final_value(node, daemon, auth) == "none" != node["compute_migration_auth"]:
            node.refuse("compute_migration_transport", f"tcp needs authentication, and a layer sets {auth} to none")
        _socket(node, daemon, transport, live, [])
        return {}
    secret = _derives(node, secret)
    _socket(node, daemon, transport, live, _libvirt_certificates(node, daemon, secret, live))
    return {"pkipath": _LIBVIRT_DIRECTORY} if secret else {}


def describe_native_tls(node: Node, secret: str | None, live: Inbound) -> None:
    option = "libvirt/live_migration_with_native_tls"
    if node["compute_migration_transport"] == "tls" and not node["compute_migration_live_migration_tunnelled"]:
        node.default_option("nova", option, True, _NATIVE)
    if not as_boolean(final_value(node, "nova", option)):
        return
    # nova-compute does not start with both.
    node.default_option("nova", "libvirt/live_migration_tunnelled", None)
    if not node["compute_migration_configure_libvirt"]:
        return
    directory = node["compute_migration_qemu_cert_dir"]
    if not directory and (secret := _derives(node, secret)):
        directory = _QEMU_DIRECTORY
        authority = Authority(secret, "QEMU")
        certificate, key = authority.issue(node.name, live.dialled)
        texts = {"ca-cert.pem": authority.certificate()}
        for side in ("server", "client"):
            texts.update({f"{side}-cert.pem": certificate, f"{side}-key.pem": key})
        # QEMU reads them at each migration, so nothing restarts for them.
        _install(node, directory, texts, node.platform.path("qemu-user"))
    else:
        usual = final_value(node, "qemu", "default_tls_x509_cert_dir") or _USUAL_QEMU_DIRECTORY
        _check_site_certificate(node, f"{directory or usual}/server-cert.pem", live)
    if directory:
        node.option("qemu", "migrate_tls_x509_cert_dir", directory, "compute_migration_qemu_cert_dir")
    node.option("qemu", "migrate_tls_x509_verify", 1, _NATIVE)
