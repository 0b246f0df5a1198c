"""What a ring is, apart from its devices. Private."""

from __future__ import annotations

import math
from dataclasses import dataclass

# 16 million partitions suit 160,000 disks. More would only exhaust the node's memory.
LARGEST_PART_POWER = 24
# Swift counts the hours since a move in one byte.
_MOST_HOURS = 255


@dataclass(frozen=True)
class Shape:
    part_power: int
    replicas: float
    min_part_hours: int
    allow_fewer_replicas: bool = False

    def problems(self) -> dict[str, str]:
        rules = {
            "part_power": (1 <= self.part_power <= LARGEST_PART_POWER, f"must be from 1 to {LARGEST_PART_POWER}"),
            "replicas": (1 <= self.replicas < math.inf, "must be 1 or more"),
            "min_part_hours": (0 <= self.min_part_hours <= _MOST_HOURS, f"must be from 0 to {_MOST_HOURS}"),
        }
        return {name: rule for name, (kept, rule) in rules.items() if not kept}
