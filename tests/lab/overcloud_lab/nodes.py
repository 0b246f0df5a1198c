"""Every node that the lab can start: its address, its image and its place in an inventory."""

import uuid
from dataclasses import dataclass, replace
from pathlib import Path

from . import network, recipes
from .host import STATE, LabError


@dataclass(frozen=True)
class Kind:
    recipe: recipes.Recipe | None
    group: str
    megabytes: int
    inventory: str = "main"
    suite: str = recipes.DEBIAN_13
    # Scripts that run on the node's disk before its first boot, and in the node after it.
    prepare: tuple[str, ...] = ()
    provision: tuple[str, ...] = ()
    # Ports that are open once the node is of use.
    ports: tuple[int, ...] = ()
    disks: int = 0


@dataclass(frozen=True)
class Node:
    name: str
    number: int
    kind: Kind

    @property
    def address(self) -> str:
        return network.address(self.number)

    @property
    def uuid(self) -> uuid.UUID:
        return uuid.uuid5(uuid.NAMESPACE_DNS, f"{self.name}.lab.test")

    @property
    def directory(self) -> Path:
        return STATE / "nodes" / self.name


SERVICES = Kind(
    recipes.SERVICES,
    "surroundings",
    1800,
    prepare=("prepare-services.sh",),
    provision=("provision-services.sh",),
    ports=(3306, 5672, 5000, 8778, 9292, 9696),
)
CONTROLLER = Kind(recipes.CONTROLLER, "controller", 1500, prepare=("prepare-controller.sh",))
COMPUTE = Kind(recipes.COMPUTE, "compute", 800, prepare=("prepare-hypervisor.sh",))
BARE = replace(COMPUTE, recipe=None)
IDLE = replace(COMPUTE, megabytes=30, inventory="idle", prepare=(*COMPUTE.prepare, "prepare-idle.sh"))
STORAGE = Kind(recipes.STORAGE, "object_storage", 450, disks=2)
PROXY = Kind(recipes.PROXY, "object_proxy", 200, prepare=("prepare-proxy.sh",))
CEPH = Kind(recipes.CEPH, "surroundings", 500, provision=("provision-ceph.sh",), ports=(3300,))


def _series(stem: str, count: int, first: int, kind: Kind) -> list[Node]:
    return [Node(f"{stem}{index + 1}", first + index, kind) for index in range(count)]


def _debian_12(stem: str, number: int, kind: Kind) -> Node:
    return Node(f"{stem}-d12", number, replace(kind, suite=recipes.DEBIAN_12, inventory="d12"))


NODES = {
    node.name: node
    for node in (
        Node("services", 10, SERVICES),
        *_series("controller", 4, 11, CONTROLLER),
        Node("ceph", 15, CEPH),
        *_series("compute", 9, 21, COMPUTE),
        *_series("bare", 9, 31, BARE),
        *_series("storage", 6, 41, STORAGE),
        Node("proxy1", 49, PROXY),
        _debian_12("services", 50, SERVICES),
        _debian_12("controller", 51, CONTROLLER),
        _debian_12("compute", 52, COMPUTE),
        *_series("idle", 50, 101, IDLE),
    )
}
DEFAULT_NODES = ("services", "controller1", "compute1", "compute2")


def find(name: str) -> Node:
    if name not in NODES:
        raise LabError(
            f"there is no node {name!r}. The nodes are services, controller1-4, compute1-9, bare1-9, storage1-6, "
            "proxy1, ceph, idle1-50, services-d12, controller-d12 and compute-d12."
        )
    return NODES[name]


def cloud_of(inventory: str) -> tuple[Node, Node]:
    """The services node and the first controller that an inventory's nodes belong to."""
    if inventory == "d12":
        return NODES["services-d12"], NODES["controller-d12"]
    return NODES["services"], NODES["controller1"]
