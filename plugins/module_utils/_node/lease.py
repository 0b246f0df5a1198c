"""Keeps two runs from working on one node at once. Private.

A run spans several module calls, so it holds a lease, which is a file. Each call also holds a kernel lock,
as it may outlive a run that was killed.
"""

from __future__ import annotations

import fcntl
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .record import state_path, write_state

LIFETIME = 3600
_LEASE = "lease.json"


class Held(Exception):
    def __init__(self, holder: dict[str, Any], age: float) -> None:
        super().__init__(holder)
        self.holder = holder
        self.age = age


def _current() -> tuple[dict[str, Any], float] | None:
    path = state_path(_LEASE)
    return (json.loads(path.read_bytes()), time.time() - path.stat().st_mtime) if path.exists() else None


def _refuse_others(run: dict[str, Any], displaces: dict[str, Any] | None) -> None:
    current = _current()
    if current and current[0] not in (run, displaces) and current[1] < LIFETIME:
        raise Held(*current)


@contextmanager
def leased(run: dict[str, Any], displaces: dict[str, Any] | None, *, keep: bool) -> Iterator[None]:
    """Takes or renews the lease. It is given up at the end, unless the work succeeds and `keep` is set."""
    _refuse_others(run, displaces)

    lock_path = state_path("lock")
    lock_path.parent.mkdir(mode=0o755, parents=True, exist_ok=True)
    lock_path.touch(mode=0o600)
    with lock_path.open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        _refuse_others(run, displaces)
        write_state(_LEASE, json.dumps(run).encode())
        succeeded = False
        try:
            yield
            succeeded = True
        finally:
            if not (succeeded and keep):
                state_path(_LEASE).unlink()
