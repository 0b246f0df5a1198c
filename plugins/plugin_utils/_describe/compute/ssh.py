"""Migration over SSH, with host keys verified by a CA. Private.

It has an SSH server of its own, for user nova on the migration address. The node's own server, its keys and
its rules stay as they are, so no mistake here can lock an operator out.
"""

from __future__ import annotations

from ....module_utils._node.model import digest
from ..node import Node
from ..urls import endpoint
from . import keys

_DIRECTORY = "/etc/nova-migration"
_UNIT = "nova-migration-sshd"
_UNIT_FILE = f"/etc/systemd/system/{_UNIT}.service"
_SSH_PORT = 22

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
Match user nova
    Port {{port}}
    IdentityFile {_DIRECTORY}/identity
    IdentitiesOnly yes
    GlobalKnownHostsFile {_DIRECTORY}/known_hosts
    UserKnownHostsFile /dev/null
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


def describe_ssh_migration(node: Node) -> None:
    secret = node.require("compute_migration_secret", unless="compute_libvirt_migration_support is false")
    port = node["compute_migration_client_port"]
    if not (secret and port):
        return
    if len(secret) < keys.SHORTEST_SECRET:
        node.refuse(
            node.values.lookup("compute_migration_secret").variable,
            f"needs at least {keys.SHORTEST_SECRET} characters. Make one with `openssl rand -hex 32`",
        )
    # Live migration dials the inbound address. Cold migration dials my_ip, unless Nova is new enough to be told.
    dialled = [("libvirt", "live_migration_inbound_addr"), ("libvirt", "migration_inbound_addr"), ("DEFAULT", "my_ip")]
    settings = node.settings["nova"]
    names = list(dict.fromkeys(settings[key].value for key in dialled if key in settings and settings[key].value))

    node.packages("openssh-server", "openssh-client")
    node.directory(_DIRECTORY, mode=0o755)
    _keys(node, secret, names, port)
    listen = "\n".join(f"ListenAddress {endpoint(name, port)}" for name in names)
    node.file(f"{_DIRECTORY}/sshd_config", _SERVER.format(listen=listen))
    node.file("/etc/ssh/ssh_config.d/nova-migration.conf", _CLIENT.format(port=port))
    node.file(_UNIT_FILE, _SERVICE)
    if node["compute_migration_transport"] == "ssh":
        # live_migration_scheme cannot name a user, and would log in as root.
        node.option("nova", "libvirt/live_migration_uri", "qemu+ssh://nova@%s/system", "compute_migration_transport")
    reads = [_UNIT_FILE, *(f"{_DIRECTORY}/{name}" for name in ("sshd_config", "host_key", "host_key-cert.pub"))]
    node.unit(_UNIT, order=20, reads=reads, health={"kind": "tcp", "host": names[0], "port": port}, disposable=True)
