"""Which jumps between Nova releases can be made with the cloud running. Private."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

# From 29 on, each odd release also works with the odd one before it.
_FIRST_TO_SKIP_A_RELEASE = 29


class Move(NamedTuple):
    """A node's release now, and after this run."""

    installed: int
    target: int
    is_controller: bool


def release_of(version: str) -> int:
    """The major version in a package's, such as 2:31.0.0-6."""
    match = re.match(r"(?:\d+:)?(\d+)\.", version)
    if not match:
        raise ValueError(f"{version!r} is no version of Nova")
    return int(match[1])


def oldest_supported(release: int) -> int:
    return release - (2 if release % 2 and release >= _FIRST_TO_SKIP_A_RELEASE else 1)


def _route(installed: int, target: int) -> list[int]:
    stop = oldest_supported(target)
    return [] if stop <= installed else [*_route(installed, stop), stop]


def jump_problems(moves: Mapping[str, Move]) -> list[str]:
    controllers = [move.target for move in moves.values() if move.is_controller]
    problems = []
    for host, move in moves.items():
        # The controllers go first, and must work with every node as it is until its turn comes.
        newest = max([move.target, *controllers])
        if route := _route(move.installed, newest):
            through = " and ".join(map(str, route))
            problems.append(f"{host} has Nova {move.installed}, which cannot run beside {newest}. Go through {through}")
        elif move.target > move.installed and not move.is_controller and move.target > min(controllers, default=0):
            problems.append(
                f"{host} would get Nova {move.target} before the controllers. Update them first, or in the same run"
            )
    return problems
