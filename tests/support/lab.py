"""The lab, for scenario tests and benchmarks. They run inside `tests/lab/lab exec`; see docs/lab.md."""

from __future__ import annotations

import fcntl
import functools
import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import openstack

CHECKOUT = Path(__file__).resolve().parents[2]
COMMAND = CHECKOUT / "tests/lab/lab"
# The newest microversion that both of the lab's clouds have.
MICROVERSION = "2.93"


def wait_until[T](
    condition: Callable[[], T], what: str = "a condition", timeout: float = 180, interval: float = 1
) -> T:
    """Return the condition's first true value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {timeout} s for {what}"
        time.sleep(interval)
    return value


def _lab(*arguments: str, check: bool = True, stdin: str = "") -> str:
    done = subprocess.run([COMMAND, *arguments], input=stdin, capture_output=True, text=True)
    assert not (check and done.returncode), (
        f"lab {' '.join(arguments)} ended with status {done.returncode}:\n{done.stdout}{done.stderr}"
    )
    return done.stdout


def up(*nodes: str) -> None:
    _lab("up", *nodes)


def reset(*nodes: str) -> None:
    _lab("reset", *nodes)


def down(node: str, *more: str) -> None:
    _lab("down", node, *more)


def address(node: str) -> str:
    addresses = {name: found for name, found, *_ in map(str.split, _lab("status").splitlines())}
    assert node in addresses, f"{node} is not up"
    return addresses[node]


def ssh(node: str, command: str, check: bool = True, stdin: str = "") -> str:
    """Run a shell command as root on a node, and return its standard output."""
    return _lab("ssh", node, command, check=check, stdin=stdin)


@dataclass(frozen=True)
class PlaybookResult:
    rc: int
    output: str

    @property
    def recap(self) -> dict[str, dict[str, int]]:
        """Each host's counts: ok, changed, unreachable, failed, skipped, rescued and ignored."""
        hosts = re.findall(r"^(\S+)\s+: (ok=.*)$", self.output.rpartition("PLAY RECAP")[2], re.MULTILINE)
        return {host: {name: int(n) for name, n in re.findall(r"(\w+)=(\d+)", counts)} for host, counts in hosts}

    @property
    def changed(self) -> int:
        """Changed tasks, over all hosts."""
        assert self.recap, f"the playbook ran on no host:\n{self.output}"
        return sum(counts["changed"] for counts in self.recap.values())


def playbook(
    name_or_path: str | Path,
    *arguments: str | Path,
    variables: Mapping[str, Any] | None = None,
    limit: str | None = None,
    check: bool = True,
) -> PlaybookResult:
    """Run a playbook. A bare name such as "deploy" means the collection's; `check` asserts success."""
    name = str(name_or_path)
    command = ["ansible-playbook", f"overcloud.fleet.{name}" if name.isidentifier() else name, *map(str, arguments)]
    if limit:
        command += ["--limit", limit]
    # In a file, so that tests which hunt for secrets in process arguments do not find our own.
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(variables or {}, file)
        file.flush()
        done = subprocess.run(
            [*command, "--extra-vars", f"@{file.name}"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            env={**os.environ, "ANSIBLE_FORCE_COLOR": "0", "ANSIBLE_NOCOLOR": "1"},
        )
    assert not (check and done.returncode), f"{name} ended with status {done.returncode}:\n{done.stdout}"
    return PlaybookResult(done.returncode, done.stdout)


@functools.cache
def _connect(name: str) -> Any:
    return openstack.connect(cloud=name, connect_retries=3)


def cloud(name: str = "admin") -> Any:
    """An openstacksdk connection to admin, system, admin-d12 or system-d12."""
    return _connect(name)


def _server_ingredients(connection: Any) -> dict[str, Any]:
    """A blank image, a tiny flavor and a VXLAN network, made when first wanted."""
    with COMMAND.open() as lock:  # Tests that run side by side must not each make their own.
        fcntl.flock(lock, fcntl.LOCK_EX)
        image = connection.image.find_image("lab-blank") or connection.image.create_image(
            "lab-blank", data=bytes(1024**2), disk_format="raw", container_format="bare", visibility="public"
        )
        flavor = connection.compute.find_flavor("lab-tiny") or connection.compute.create_flavor(
            name="lab-tiny", ram=64, vcpus=1, disk=1
        )
        network = connection.network.find_network("lab-net") or connection.network.create_network(name="lab-net")
        if not network.subnet_ids:
            connection.network.create_subnet(
                network_id=network.id, cidr="203.0.113.0/24", ip_version=4, is_dhcp_enabled=False
            )
    return {"imageRef": image.id, "flavorRef": flavor.id, "networks": [{"uuid": network.id}]}


def boot_server(name: str, host: str | None = None, cloud: str = "admin", **fields: Any) -> Any:
    """Boot a QEMU guest and return it once it is ACTIVE. `fields` go into the request, such as flavorRef."""
    connection = _connect(cloud)
    body = {"name": name, **_server_ingredients(connection), **({"host": host} if host else {}), **fields}
    response = connection.compute.post("/servers", json={"server": body}, microversion=MICROVERSION)
    assert response.ok, response.text

    def built() -> Any:
        server = connection.compute.get_server(response.json()["server"]["id"])
        assert server.status != "ERROR", f"{name} did not boot: {server.fault}"
        return server if server.status == "ACTIVE" else None

    return wait_until(built, f"{name} to boot", timeout=360)


def live_migrate(server: Any, host: str, cloud: str = "admin") -> Any:
    """Move a running server, and return it once it runs on the host."""
    compute = _connect(cloud).compute
    action = {"os-migrateLive": {"host": host, "block_migration": "auto"}}
    response = compute.post(f"/servers/{server.id}/action", json=action, microversion=MICROVERSION)
    assert response.ok, response.text

    def settled() -> Any:
        current = compute.get_server(server.id)
        # The record of the move is closed a moment after the server's task.
        moving = compute.get(f"/servers/{server.id}/migrations", microversion=MICROVERSION).json()["migrations"]
        return None if current.task_state or moving else current

    moved = wait_until(settled, f"{server.name} to migrate", timeout=360)
    assert (moved.compute_host, moved.status) == (host, "ACTIVE"), (
        f"{server.name} is {moved.status} on {moved.compute_host}, not ACTIVE on {host}"
    )
    return moved


def delete_server(server: Any, cloud: str = "admin") -> None:
    compute = _connect(cloud).compute
    compute.delete_server(server)
    wait_until(lambda: compute.find_server(server.id, ignore_missing=True) is None, f"{server.name} to be deleted")


def guest_pid(node: str, server: Any) -> int:
    """The process id, inside the node, of a server's QEMU. It fails if there is none."""
    return int(ssh(node, f"pgrep -f '^[^ ]*qemu-system.* -uuid {server.id}'"))


def ceph_client() -> dict[str, str]:
    """What a client of the `ceph` node needs to know."""
    fsid, key = ssh("ceph", "ceph fsid && ceph auth get-key client.openstack").split()
    return {"fsid": fsid, "key": key, "user": "openstack", "monitor": address("ceph")}
