"""The private network: one namespace for the bridge, one for each node, and no route out."""

import os
from pathlib import Path

from .host import locked, run

NAMESPACES = Path("/run/netns")
PREFIX = "overcloud-lab-"
BRIDGE = NAMESPACES / f"{PREFIX}bridge"
# A name for the machine's own namespace, so that packages can be fetched from inside `lab exec`.
MACHINE = NAMESPACES / f"{PREFIX}machine"
IN_BRIDGE = ("nsenter", f"--net={BRIDGE}")


def address(number: int) -> str:
    return f"192.0.2.{number}"


def addresses(number: int) -> list[str]:
    return [address(number), f"198.51.100.{number}", f"2001:db8::{number}"]


def namespace(node: str) -> Path:
    return NAMESPACES / f"{PREFIX}{node}"


def is_inside() -> bool:
    return BRIDGE.exists() and BRIDGE.samefile("/proc/self/ns/net")


def on_machine() -> tuple[str, ...]:
    """The prefix of a command that needs the machine's own network."""
    return ("nsenter", f"--net={MACHINE}") if is_inside() else ()


def create() -> None:
    with locked("network"):
        if os.path.ismount(BRIDGE) and "192.0.2.1/" in run(*IN_BRIDGE, "ip", "-brief", "address"):
            return
        for stale in (BRIDGE, MACHINE):
            _delete(stale)
        run("ip", "netns", "attach", MACHINE.name, str(os.getpid()))
        run("ip", "netns", "add", BRIDGE.name)
        _configure(BRIDGE, f"link add lab address {_hardware_address(1)} type bridge", *_bring_up("lab", 1))


def plug(node: str, number: int) -> None:
    own = namespace(node)
    run("ip", "netns", "add", own.name)
    _configure(
        BRIDGE,
        f"link add node{number} type veth peer name eth0 address {_hardware_address(number)} netns {own.name}",
        f"link set node{number} master lab up",
    )
    _configure(own, *_bring_up("eth0", number))


def unplug(node: str, number: int) -> None:
    # The kernel frees a namespace's links some time after its name, too late for a node that restarts.
    if os.path.ismount(BRIDGE) and f"node{number}@" in run(*IN_BRIDGE, "ip", "-brief", "link"):
        _configure(BRIDGE, f"link delete node{number}")
    _delete(namespace(node))


def destroy() -> None:
    for path in NAMESPACES.glob(f"{PREFIX}*"):
        _delete(path)


def _hardware_address(number: int) -> str:
    """Fixed, so that its neighbours' caches are still right after a node is reset."""
    return f"02:00:c0:00:02:{number:02x}"


def _bring_up(link: str, number: int) -> list[str]:
    first, second, version_6 = addresses(number)
    return [
        "link set lo up",
        f"link set {link} up",
        f"address add {first}/24 dev {link}",
        f"address add {second}/24 dev {link}",
        f"address add {version_6}/64 dev {link} nodad",
    ]


def _configure(path: Path, *commands: str) -> None:
    run("nsenter", f"--net={path}", "ip", "-batch", "-", stdin="\n".join(commands) + "\n")


def _delete(path: Path) -> None:
    if path.exists():
        run("ip", "netns", "delete", path.name)
