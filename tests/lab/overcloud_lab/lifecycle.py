"""Starting and removing one node. The caller holds the node's lock."""

import shlex
import subprocess
import time
from pathlib import Path

from . import images, network, ssh
from .container import Container
from .host import SCRIPTS, LabError, locked, remove_tree, run, say, wait
from .nodes import NODES, Node, cloud_of

DISK_BYTES = 1024**3
BOOT_SECONDS = 300


def state(node: Node) -> str:
    if not node.directory.exists():
        return "absent"
    if not Container(node.directory).processes():
        return "stopped"
    return "up" if _layers_record(node).exists() else "starting"


def start(node: Node) -> None:
    """Boot a node from its disk if it has a finished one, and otherwise from its image."""
    if state(node) == "up":
        return
    record = _layers_record(node)
    layers = [Path(line) for line in record.read_text().splitlines()] if record.exists() else []
    is_new = not layers or not all(layer.exists() for layer in layers)
    if is_new:
        remove(node)
        layers = images.layers(node.kind.suite, node.kind.recipe)
    else:
        _stop(node)

    started = time.monotonic()
    say(f"starting {node.name}")
    container = Container(node.directory)
    container.mount(layers)
    if is_new:
        _prepare(node, container.root)
    with locked("ssh"):
        ssh.publish_known_hosts(NODES.values())
    _boot(node, container)
    if is_new:
        for script in node.kind.provision:
            _run_in(node, (SCRIPTS / script).read_text())
    for port in node.kind.ports:
        _run_in(node, f"until ss -Hltn sport = :{port} | grep -q .; do sleep 0.5; done")
    record.write_text("".join(f"{layer}\n" for layer in layers))
    say(f"{node.name} is up at {node.address} after {time.monotonic() - started:.0f} s")


def remove(node: Node) -> None:
    _layers_record(node).unlink(missing_ok=True)
    _stop(node)
    remove_tree(node.directory)


def _layers_record(node: Node) -> Path:
    """Names the image under a node's disk. It is written last, so it also marks the disk as finished."""
    return node.directory / "layers"


def _stop(node: Node) -> None:
    ssh.hang_up(node)
    Container(node.directory).release()
    network.unplug(node.name, node.number)
    for disk in node.directory.glob("*.disk"):
        for device in run("losetup", "--noheadings", "--output=NAME", "--associated", disk).split():
            run("losetup", "--detach", device)


def _script_environment(node: Node) -> list[str]:
    _, controller = cloud_of(node.kind.inventory)
    values = {"NAME": node.name, "ADDRESS": node.address, "UUID": node.uuid, "CONTROLLER": controller.address}
    return ["env", "-i", "PATH=/usr/sbin:/usr/bin", "HOME=/root", *(f"{key}={value}" for key, value in values.items())]


def _prepare(node: Node, root: Path) -> None:
    (root / "etc/hostname").write_text(f"{node.name}\n")
    (root / "etc/machine-id").write_text(f"{node.uuid.hex}\n")
    hosts = "".join(f"{other.address} {other.name}\n" for other in NODES.values())
    (root / "etc/hosts").write_text(f"127.0.0.1 localhost\n::1 localhost\n{hosts}")
    ssh.admit(node, root)
    for script in ("prepare-node.sh", *node.kind.prepare):
        run("chroot", root, *_script_environment(node), "bash", "-eu", stdin=(SCRIPTS / script).read_text())


def _attach_disk(node: Node, name: str) -> str:
    disk = node.directory / f"{name}.disk"
    run("truncate", f"--size={DISK_BYTES}", disk)
    return run("losetup", "--find", "--show", disk).strip()


def _boot(node: Node, container: Container) -> None:
    network.plug(node.name, node.number)
    devices = {f"/dev/lab-d{n}": _attach_disk(node, f"d{n}") for n in range(1, node.kind.disks + 1)}
    command = container.command(
        *("--boot", "--console=passive", f"--uuid={node.uuid}"),
        # The nodes share the machine's clock and kernel.
        *("--capability=all", "--drop-capability=CAP_SYS_TIME,CAP_SYS_MODULE"),
        f"--network-namespace-path={network.namespace(node.name)}",
        f"--bind-ro={images.repository(node.kind.suite)}:/repo",
        *(f"--bind={device}" for device in devices.values()),
    )
    log = node.directory / "nspawn.log"
    with log.open("w") as output:
        nspawn = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, cwd="/", start_new_session=True
        )

    def answers() -> bool:
        if nspawn.poll() is not None:
            raise LabError(f"{node.name} did not boot:\n{log.read_text()}")
        return subprocess.run(ssh.command(node, "true"), input=b"", capture_output=True).returncode == 0

    if not wait(answers, BOOT_SECONDS):
        raise LabError(f"{node.name} did not answer SSH within {BOOT_SECONDS} s. Its disk is at {container.root}.")
    # A failed unit is no reason to withhold a node: a test may have broken it on purpose.
    _run_in(node, "timeout 120 systemctl is-system-running --wait || true")
    for link, device in devices.items():
        _run_in(node, f"ln -s {device} {link}")


def _run_in(node: Node, script: str) -> None:
    # The braces make bash read the whole script first, so that no command in it can swallow the rest.
    shell = [*_script_environment(node), "timeout", "900", "bash", "-euo", "pipefail"]
    run(*ssh.command(node, shlex.join(shell)), stdin=f"{{\n{script}\n}} < /dev/null\n")
