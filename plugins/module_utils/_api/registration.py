# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Waits for new compute hosts, and maps them to their cell. Private to this collection."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

from .client import Client
from .errors import ApiError
from .hosts import compute_services, list_nodes

POLL_SECONDS = 2.0


def register(
    client: Client, hosts: list[str], timeout: float, discover: Callable[[], None], check_mode: bool
) -> dict[str, Any]:
    deadline = time.monotonic() + timeout

    def pause() -> bool:
        left = deadline - time.monotonic()
        if check_mode or left <= 0:
            return False
        time.sleep(min(POLL_SECONDS, left))
        return True

    def patiently(read: Callable[[], set[str]]) -> set[str]:
        # The API may have been restarted a moment ago.
        while True:
            try:
                return read()
            except ApiError as error:
                if not error.transient or not pause():
                    raise

    def unmapped() -> set[str]:
        return set(hosts) - {node["service"]["host"] for node in list_nodes(client)}

    def reporting() -> set[str]:
        # A service has its record before it has told Placement of its resources, and reports only after.
        return {host for host, service in compute_services(client).items() if service.get("updated_at")}

    new = missing = patiently(unmapped)
    registered: set[str] = set()
    while new:
        registered = new & patiently(reporting)
        if registered == new or not pause():
            break
    if check_mode:
        missing = new - registered
    # A host's node record follows its service record by a moment, and discovery finds only hosts that have both.
    while registered & missing:
        discover()
        missing = patiently(unmapped)
        if not registered & missing or not pause():
            break
    return {"changed": missing != new, "discovered": sorted(new - missing), "missing": sorted(missing)}
