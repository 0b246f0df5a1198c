"""Who this run is, so that a node can tell it from another, and whether another is still alive. Private."""

from __future__ import annotations

import getpass
import os
import socket
from pathlib import Path
from typing import Any


def _machine() -> str:
    # Containers share a boot and may share a host name, but not their process numbers.
    namespace = Path("/proc/self/ns/pid")
    return f"{socket.gethostname()} {namespace.readlink() if namespace.exists() else ''}".strip()


def this_run() -> dict[str, Any]:
    """Actions run in workers, which are children of the ansible-playbook process."""
    return {"machine": _machine(), "user": getpass.getuser(), "pid": os.getppid()}


def has_died(run: dict[str, Any]) -> bool:
    """False for a run on another machine, of which nothing is known."""
    if run["machine"] != _machine():
        return False
    try:
        os.kill(run["pid"], 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False
