"""The state of systemd units, read for many at once. Private."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass

from .system import run

_PROPERTIES = "LoadState,ActiveState,UnitFileState,InvocationID,InactiveExitTimestampMonotonic,NeedDaemonReload,Job"


@dataclass(frozen=True)
class UnitState:
    exists: bool
    state: str
    # "enabled" and "disabled" can be changed. Any other value, such as "static", is left as it is.
    enablement: str
    # New at every start.
    invocation: str
    started_at: float
    needs_reload: bool
    # Whether systemd has yet to finish starting or stopping it.
    busy: bool

    @property
    def active(self) -> bool:
        return self.state == "active"

    @property
    def stopped(self) -> bool:
        return self.state in ("inactive", "failed")


def unit_states(names: Sequence[str]) -> dict[str, UnitState]:
    if not names:
        return {}
    blocks = run(["systemctl", "show", f"--property={_PROPERTIES}", "--", *names]).stdout.strip().split("\n\n")
    booted_at = time.time() - time.monotonic()
    states = {}
    for name, block in zip(names, blocks):
        shown = dict(line.split("=", 1) for line in block.splitlines())
        states[name] = UnitState(
            exists=shown["LoadState"] != "not-found",
            state=shown["ActiveState"],
            enablement=shown.get("UnitFileState", ""),
            invocation=shown.get("InvocationID", ""),
            started_at=booted_at + int(shown["InactiveExitTimestampMonotonic"]) / 1e6,
            needs_reload=shown["NeedDaemonReload"] == "yes",
            busy=shown.get("Job", "") not in ("", "0"),
        )
    return states


def systemctl(verb: str, names: Sequence[str], *options: str) -> None:
    if names:
        run(["systemctl", verb, *options, "--", *names])


def enable(names: Sequence[str]) -> None:
    """Skips the units' SysV twins, which cost two more reloads. Disabling must not: Debian's upgrades read them."""
    if names:
        run(["systemctl", "enable", "--", *names], variables={"SYSTEMCTL_SKIP_SYSV": "1"})
