"""Gives a reinstalled node back its UUID, without which nova-compute will not start. Private.

A file that exists is never changed. A new node gets none: Nova makes its own.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..._config.read_order import NOVA_CONF
from .. import cloud
from ..system import NodeError
from ..writes import Write
from .kind import Kind

_NAME = "compute_id"
_PAGE = "200"


def _hypervisors(api: cloud.Api) -> Iterator[dict[str, Any]]:
    marker: dict[str, str] = {}
    while page := api.get("/os-hypervisors/detail", limit=_PAGE, **marker)[0]["hypervisors"]:
        yield from page
        marker = {"marker": page[-1]["id"]}


class ComputeId(Kind):
    @property
    def _path(self) -> Path:
        return Path(self.node.values.get(NOVA_CONF, {}).get(("DEFAULT", "state_path")) or "/var/lib/nova", _NAME)

    def _existing(self) -> list[Path]:
        """Nova looks beside its configuration as well as in its state."""
        return [path for path in (Path(NOVA_CONF).with_name(_NAME), self._path) if path.exists()]

    def pending(self) -> str | None:
        if self._existing():
            return None
        return "written" if self.spec["uuid"] else "restored, if Nova knows this host"

    def refusals(self) -> list[str]:
        found = {path: path.read_text().strip().lower() for path in self._existing()} if self.spec["uuid"] else {}
        return [
            f"compute_node_uuid: is {self.spec['uuid']}, but Nova knows this node as {present}, from {path}"
            for path, present in found.items()
            if present != self.spec["uuid"]
        ]

    def apply(self) -> None:
        if not self._existing() and (wanted := self.spec["uuid"] or self._registered()):
            Write(str(self._path), self.step.role, None, wanted, "nova", "nova", 0o644).perform()
            # Its old record would pass for a registration, so the node has to await its own first report.
            self.node.reinstalled = True

    def _registered(self) -> str | None:
        host = self.node.nova_host or ""
        try:
            api = cloud.compute_api(self.node.values[NOVA_CONF])
            if not api.get("/os-services", host=host, binary="nova-compute")[0]["services"]:
                return None
            found = next((each["id"] for each in _hypervisors(api) if each["service"]["host"] == host), None)
        except NodeError as error:
            # A new node does not need the API, and on an old one nova-compute itself refuses to start.
            self.node.warnings.append(
                f"Nova could not say whether {host} was a compute node before. If so, set compute_node_uuid. {error}"
            )
            return None
        if found is None:
            raise NodeError(
                f"Nova has a compute service {host} but lists no hypervisor for it, and {self._path} is gone. "
                "Set compute_node_uuid to its resource provider's UUID, or delete the service"
            )
        return str(found)
