"""SSH access to the nodes: the lab's key, their host keys, and shared connections."""

import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from . import network
from .host import STATE, LabError, locked, publish, run
from .nodes import NODES, Node

DIRECTORY = STATE / "ssh"
CONFIG = DIRECTORY / "config"
KEY = DIRECTORY / "id_ed25519"
KNOWN_HOSTS = DIRECTORY / "known_hosts"
SOCKETS = DIRECTORY / "sockets"


def create() -> None:
    with locked("ssh"):
        SOCKETS.mkdir(parents=True, exist_ok=True)
        if not KEY.with_suffix(".pub").exists():
            _generate_key(KEY)
        names = "".join(f"Host {node.name}\n  HostName {node.address}\n" for node in NODES.values())
        publish(
            CONFIG,
            f"User root\nIdentityFile {KEY}\nIdentitiesOnly yes\nIdentityAgent none\nBatchMode yes\n"
            f"UserKnownHostsFile {KNOWN_HOSTS}\nStrictHostKeyChecking yes\nUpdateHostKeys no\n"
            f"KexAlgorithms curve25519-sha256\nConnectTimeout 20\n{names}",
        )


def admit(node: Node, root: Path) -> None:
    """Give a new node's disk a host key, and let the lab's key in."""
    host_key = root / "etc/ssh/ssh_host_ed25519_key"
    _generate_key(host_key)
    shutil.copy(host_key.with_suffix(".pub"), node.directory / "host_key.pub")
    (root / "root/.ssh").mkdir(mode=0o700, exist_ok=True)
    shutil.copy(KEY.with_suffix(".pub"), root / "root/.ssh/authorized_keys")


def publish_known_hosts(nodes: Iterable[Node]) -> None:
    lines = []
    for node in nodes:
        with suppress(FileNotFoundError):
            key = (node.directory / "host_key.pub").read_text()
            lines.append(f"{','.join([node.name, *network.addresses(node.number)])} {key}")
    publish(KNOWN_HOSTS, "".join(lines))


def command(node: Node, *remote: str) -> list[str]:
    return [*network.IN_BRIDGE, "ssh", "-F", str(CONFIG), node.address, *remote]


def hang_up(node: Node) -> None:
    """End Ansible's persistent connections, which would otherwise wait for a node that has gone."""
    for socket in SOCKETS.glob(f"{node.address}-*"):
        with suppress(LabError):  # Its process may be dead already.
            run("ssh", "-F", "none", "-S", socket, "-O", "exit", node.address)
        socket.unlink(missing_ok=True)


def _generate_key(path: Path) -> None:
    path.unlink(missing_ok=True)
    run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "lab", "-f", path)
