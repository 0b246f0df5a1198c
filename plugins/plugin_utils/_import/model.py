"""What an import reads, and what becomes of each key. Private."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import Any, Literal, NamedTuple


class BadInput(Exception):
    """Ends the import before anything is written. The message never holds a value."""

    def __init__(self, path: str, line: int | None, message: str) -> None:
        super().__init__(f"{path}: {message}" if line is None else f"{path}, line {line}: {message}")


class Scope(NamedTuple):
    """The nodes that a key is for."""

    kind: Literal["group", "host", "machine"]
    name: str

    def __str__(self) -> str:
        return f"{self.kind} {self.name}"


SITE = Scope("group", "all")


class Rank(IntEnum):
    """TripleO's precedence, the winner last. Within a rank, the later file wins."""

    PLAIN = 0
    STACK_PARAMETERS = 1
    ROLE_DEFAULTS = 2
    ROLE_PARAMETERS = 3
    EXTRA_CONFIG = 4


class Status(Enum):
    MAPPED = "mapped"
    OVERRIDDEN = "overridden"
    RETIRED = "retired"
    UNMANAGED = "not managed"
    UNKNOWN = "unknown"


class Kind(Enum):
    HIERA = "hiera data"
    ENVIRONMENT = "TripleO environment"
    ROLES = "TripleO roles"
    NOVA_CONF = "nova.conf"


@dataclass(eq=False)
class Key:
    source: Source
    line: int
    name: str
    value: Any
    scope: Scope
    rank: Rank = Rank.PLAIN
    # The mappings that it stands in.
    within: tuple[str, ...] = ()
    status: Status | None = None
    detail: str = ""

    @property
    def place(self) -> str:
        return f"{self.source.path}, line {self.line}"

    @property
    def precedence(self) -> tuple[int, int, int]:
        return self.rank, self.source.position, self.line

    def settle(self, status: Status, detail: str) -> None:
        self.status, self.detail = status, detail

    def lose_to(self, winner: Key) -> None:
        self.settle(Status.OVERRIDDEN, f"by {' > '.join([*winner.within, winner.name])} ({winner.place})")

    def bad(self, message: str) -> BadInput:
        return BadInput(self.source.path, self.line, f"{self.name} {message}")


@dataclass(eq=False)
class Source:
    path: str
    position: int
    scope: Scope
    kind: Kind
    data: Any

    def __post_init__(self) -> None:
        self.keys: list[Key] = []

    def key(self, line: int, name: str, value: Any, scope: Scope | None = None, **more: Any) -> Key:
        """Every key is made here, so that none can miss the report."""
        self.keys.append(Key(self, line, name, value, scope or self.scope, **more))
        return self.keys[-1]
