"""Migration over SSH, with host keys verified by a CA. Private.

It has an SSH server of its own, for user nova on the migration address. The node's own server, its keys and
its rules stay as they are, so no mistake here can lock an operator out. A site whose nodes already migrate through
their own servers can ask for port 22, and then keeps its keys and its known hosts.
"""

from __future__ import annotations

from ....module_utils._node.model import digest
from ..node import Node
from ..urls import endpoint
from . import keys
from .addresses import Inbound

_DIRECTORY = "/etc/nova-migration"
_UNIT = "nova-migration-sshd"
_UNIT_FILE = f"/etc/systemd/system/{_UNIT}.service"
_SSH_PORT = 22
_PORT = "compute_migration_client_port"

_SERVER = f"""\
{{listen}}
HostKey {_DIRECTORY}/host_key
HostCertificate {_DIRECTORY}/host_key-cert.pub
PidFile none
AllowUsers nova
AuthorizedKeysFile {_DIRECTORY}/authorized_keys
AuthenticationMethods publickey
UsePAM yes
DisableForwarding yes
PermitTTY no
Subsystem sftp internal-sftp
"""

# libvirtd dials as root and Nova as nova, so this is the one place that both read.
_CLIENT = f"""\
Match user {{users}}
    Port {{port}}
    IdentityFile {_DIRECTORY}/identity
    IdentitiesOnly yes
    GlobalKnownHostsFile {{known_hosts}}
    UserKnownHostsFile {{own_known_hosts}}
    StrictHostKeyChecking yes
"""

# KillMode lets a copy in progress outlive a restart.
_SERVICE = f"""\
[Unit]
Description=SSH server for Nova's migrations
After=network-online.target
Wants=network-online.target

[Service]
ExecStartPre=/bin/mkdir -p /run/sshd
ExecStart=/usr/sbin/sshd -D -f {_DIRECTORY}/sshd_config
KillMode=process
Restart=on-failure
RestartSec=5

[Install]
WantedBy=multi-user.target
"""


def known_host(name: str, port: int) -> str:
    """How known_hosts names a server."""
    return name if port == _SSH_PORT else f"[{name}]:{port}"


def _keys(node: Node, secret: str, names: list[str], port: int) -> None:
    authority = keys.ssh_key(secret, "host authority")
    client = keys.ssh_key(secret, "client")
    host = keys.ssh_key(secret, f"host {node.name}")
    for name, key, owner in (("identity", client, "nova"), ("host_key", host, "root")):
        version = keys.public_text(key)
        node.file(f"{_DIRECTORY}/{name}", keys.private_text(key), owner=owner, mode=0o600, secret=True, version=version)
    node.file(
        f"{_DIRECTORY}/host_key-cert.pub",
        keys.host_certificate(authority, host, names) + "\n",
        secret=True,
        version=digest([keys.public_text(host), names]),
    )
    # Public keys are hidden too: they would help to guess the secret.
    node.file(f"{_DIRECTORY}/authorized_keys", f"restrict {keys.public_text(client)}\n", secret=True)
    trusted = f"@cert-authority {known_host('*', port)} {keys.public_text(authority)}\n"
    node.file(f"{_DIRECTORY}/known_hosts", trusted, secret=True)


def _site_key(node: Node) -> str:
    pair = node["nova_private_key"]
    return str(pair.get("key") or "").strip().replace("\r\n", "\n") if isinstance(pair, dict) else ""


def _client(node: Node, port: int, known_hosts: str, own_known_hosts: str) -> None:
    users = ",".join(dict.fromkeys(["nova", str(node["compute_migration_client_user"])]))
    text = _CLIENT.format(users=users, port=port, known_hosts=known_hosts, own_known_hosts=own_known_hosts)
    node.file("/etc/ssh/ssh_config.d/nova-migration.conf", text)


def _through_own_server(node: Node) -> None:
    if not (key := _site_key(node)) or not node["nova_public_key"]:
        node.refuse(_PORT, "22 means the node's own SSH server, which needs nova_public_key and nova_private_key")
    node.file(f"{_DIRECTORY}/identity", key + "\n", owner="nova", mode=0o600, secret=True)
    _client(node, _SSH_PORT, "/etc/ssh/ssh_known_hosts", "~nova/.ssh/known_hosts")


def _server(node: Node, secret: str, ends: list[Inbound], port: int) -> None:
    if node["compute_migration_client_user"] not in ("nova", None):
        node.refuse("compute_migration_client_user", f"must be nova, unless {_PORT} is 22")
    listeners = list(dict.fromkeys(end.listen for end in ends))
    _keys(node, secret, list(dict.fromkeys(end.dialled for end in ends)), port)
    listen = "\n".join(f"ListenAddress {endpoint(address, port)}" for address in listeners)
    node.file(f"{_DIRECTORY}/sshd_config", _SERVER.format(listen=listen))
    _client(node, port, f"{_DIRECTORY}/known_hosts", "/dev/null")
    node.file(_UNIT_FILE, _SERVICE)
    reads = [_UNIT_FILE, *(f"{_DIRECTORY}/{name}" for name in ("sshd_config", "host_key", "host_key-cert.pub"))]
    health = {"kind": "tcp", "host": listeners[0], "port": port}
    node.unit(_UNIT, order=20, reads=reads, health=health, disposable=True)


def _login_shell(node: Node) -> None:
    """sshd runs every command in the account's shell, and only Debian's package gives nova one."""
    shell = node["nova_shell"]
    if shell is None and node.platform.name != "debian":
        node.account("nova", shell="/bin/sh")
    elif shell and shell.endswith(("/false", "/nologin")):
        node.warn("nova_shell", f"is {shell}, so no guest can be resized or migrated over SSH to this node")


def describe_ssh_migration(node: Node, secret: str | None, ends: list[Inbound]) -> None:
    node.packages("openssh-server", "openssh-client")
    node.directory(_DIRECTORY, mode=0o755)
    _login_shell(node)
    port = node[_PORT] or 0
    if port == _SSH_PORT:
        _through_own_server(node)
    elif not 0 < port < 2**16:
        node.refuse(_PORT, f"must be from 1 to 65535, not {port}")
    # A site's private key is as unguessable as a secret, and as much the same on all nodes.
    elif seed := secret or "".join(_site_key(node).split()):
        _server(node, seed, ends, port)
    else:
        unless = "nova_private_key is set or compute_libvirt_migration_support is false"
        node.require("compute_migration_secret", unless=unless)
