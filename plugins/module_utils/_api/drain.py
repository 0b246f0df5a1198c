# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Moves every server off a compute host. Private to this collection."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from .client import Client, in_parallel, path
from .errors import Failure, refuse
from .hosts import COMPUTE, SERVER_HOST, Record, down_cell_problem, in_down_cell, list_services, servers_on
from .services import update_service

POLL_SECONDS = 2.0

_TASK = "OS-EXT-STS:task_state"
_CLOSED_MIGRATIONS = ("confirmed", "reverted", "error", "failed", "completed", "cancelled", "done")


class Method(NamedTuple):
    name: str
    request: dict[str, Any]
    # Its name in the server's action log.
    logged_as: str


LIVE = Method("live migration", {"os-migrateLive": {"host": None, "block_migration": "auto"}}, "live-migration")
COLD = Method("cold migration", {"migrate": None}, "migrate")
EVACUATION = Method("evacuation", {"evacuate": {}}, "evacuate")

_FROM_LIVE_HOST = {"ACTIVE": LIVE, "PAUSED": LIVE, "SHUTOFF": COLD}
_FROM_DEAD_HOST = dict.fromkeys(("ACTIVE", "SHUTOFF", "ERROR"), EVACUATION)
_REMEDIES = {
    "SUSPENDED": "Resume it first.",
    "RESCUE": "Unrescue it first.",
    "ERROR": "Repair it, for example with a hard reboot, or delete it.",
    "SHELVED": "Offload it first.",
    "VERIFY_RESIZE": "Confirm or revert its resize first.",
    "SOFT_DELETED": "Restore it, or force its deletion.",
}


@dataclass
class Drain:
    client: Client
    host: str
    reason: str
    parallel: int
    timeout: float
    evacuate: bool

    def __post_init__(self) -> None:
        self._host_down = False
        self._overdue = threading.Event()

    def run(self, only: list[str] | None, check_mode: bool) -> dict[str, Any]:
        """Drain the host, or with `only` move just those servers and prove nothing."""
        service = self._service()
        self._host_down = service["state"] == "down"
        disable = service["status"] == "enabled"
        if disable and not check_mode:
            update_service(self.client, service, {"status": "disabled", "disabled_reason": self.reason})

        outcomes: dict[str, Record] = {}
        proof: list[str] = []
        try:
            # A server that was being scheduled when the host was disabled can still arrive, so look until none is new.
            while servers := [s for s in self._servers(only) if s["id"] not in outcomes]:
                handle = self._foresee if check_mode else self._move
                outcomes.update((o["id"], o) for o in in_parallel(handle, servers, self.parallel))
                if check_mode or only is not None:
                    break
            if only is None and not check_mode and not any("reason" in outcome for outcome in outcomes.values()):
                self._prove_empty()
        except Failure as error:
            proof.append(str(error))

        moved = [outcome for outcome in outcomes.values() if "reason" not in outcome]
        stuck = [outcome for outcome in outcomes.values() if "reason" in outcome]
        problems = [f"{server['name']} ({server['id']}): {server['reason']}" for server in stuck] + proof
        result = {
            "changed": disable or bool(moved),
            "moved": moved,
            "stuck": stuck,
            "empty": only is None and not problems and not (check_mode and moved),
            "diff": {
                "before": {"status": service["status"], "servers": sorted(o["name"] for o in outcomes.values())},
                "after": {"status": "disabled", "servers": sorted(server["name"] for server in stuck)},
            },
        }
        if problems:
            headline = f"{self.host} cannot be emptied:" if check_mode else f"{self.host} is disabled, but not empty:"
            result.update(failed=True, msg="\n- ".join([headline, *problems]))
        return result

    def _service(self) -> Record:
        found = list_services(self.client, host=self.host, binary=COMPUTE)
        refuse([] if found else [f"No compute host has registered as {self.host}."])
        refuse([down_cell_problem(self.host) for service in found if in_down_cell(service)])
        return found[0]

    def _open_migrations(self) -> list[Record]:
        migrations = self.client.listing("/os-migrations", "migrations", host=self.host)
        return [migration for migration in migrations if migration["status"] not in _CLOSED_MIGRATIONS]

    def _servers(self, only: list[str] | None) -> list[Record]:
        """The servers on the host, and those that an interrupted drain moved away but did not confirm."""
        servers = {server["id"]: server for server in servers_on(self.client, self.host)}
        for migration in self._open_migrations():
            leaving = migration["migration_type"] == "migration" and migration["source_compute"] == self.host
            if leaving and (server := self._server(migration["instance_uuid"])):
                servers[server["id"]] = server
        return [server for server in servers.values() if only is None or server["id"] in only]

    def _server(self, server_id: str) -> Record | None:
        found = self.client.find(path("servers", server_id))
        return found["server"] if found else None

    def _method(self, server: Record) -> Method:
        if self._host_down and not self.evacuate:
            raise Failure(
                "its host is down, so it can only be evacuated, which loses local disks. "
                "Make sure that the host is powered off, then set evacuate (in the playbooks, overcloud_evacuate)."
            )
        method = (_FROM_DEAD_HOST if self._host_down else _FROM_LIVE_HOST).get(server["status"])
        if method is None:
            raise Failure(
                f"Nova cannot move a server that is {server['status']}. {_REMEDIES.get(server['status'], '')}"
            )
        return method

    def _foresee(self, server: Record) -> Record:
        outcome = {"id": server["id"], "name": server["name"], "method": "migration under way"}
        try:
            if server[SERVER_HOST] == self.host and (self._host_down or not _busy(server)):
                outcome["method"] = self._method(server).name
        except Failure as error:
            return _stuck(server, error)
        return outcome

    def _move(self, listed: Record) -> Record:
        try:
            if self._overdue.is_set():
                raise Failure("it was not tried, because an earlier move has not ended.")
            deadline = time.monotonic() + self.timeout
            # On a dead host, a task that was under way never ends.
            server = self._server(listed["id"]) if self._host_down else self._settled(listed["id"], deadline)
            name = "migration under way"
            if server and server[SERVER_HOST] == self.host:
                method = self._method(server)
                name = method.name
                self._act(server, method.request)
                if method is EVACUATION:
                    self._settled(listed["id"], deadline, self._being_evacuated)
                server = self._settled(listed["id"], deadline)
                if server and (server[SERVER_HOST] == self.host or server["status"] == "ERROR"):
                    raise Failure(f"its {name} failed: {self._why(server, method)}")
            if server and server["status"] == "VERIFY_RESIZE" and self._cold_migrated(server):
                self._act(server, {"confirmResize": None})
                server = self._settled(listed["id"], deadline, lambda s: s["status"] == "VERIFY_RESIZE")
            if server and server["status"] == "ERROR":
                raise Failure(f"it is in ERROR on {server[SERVER_HOST]}: {server.get('fault', {}).get('message')}")
        except Failure as error:
            return _stuck(listed, error)
        return {"id": listed["id"], "name": listed["name"], "method": name, "to": server and server[SERVER_HOST]}

    def _being_evacuated(self, server: Record) -> bool:
        """Nova ends the server's task before it records the new host, and closes the migration after that."""
        return any(
            (migration["instance_uuid"], migration["migration_type"]) == (server["id"], "evacuation")
            for migration in self._open_migrations()
        )

    def _cold_migrated(self, server: Record) -> bool:
        """A resize, as against a migration, is its owner's to confirm."""
        return any(
            (migration["instance_uuid"], migration["migration_type"], migration["status"])
            == (server["id"], "migration", "finished")
            for migration in self._open_migrations()
        )

    def _act(self, server: Record, request: dict[str, Any]) -> None:
        self.client.write("POST", path("servers", server["id"], "action"), request)

    def _settled(
        self, server_id: str, deadline: float, also_busy: Callable[[Record], bool] = lambda _server: False
    ) -> Record | None:
        """The server once Nova has no task on it, or None if it was deleted."""
        while (server := self._server(server_id)) and (_busy(server) or also_busy(server)):
            if time.monotonic() >= deadline:
                # It still takes up one of the moves that may run at once.
                self._overdue.set()
                raise Failure(
                    f"it is still {server[_TASK] or server['status']} after {self.timeout:g} s, and was left to go on."
                )
            time.sleep(POLL_SECONDS)
        return server

    def _why(self, server: Record, method: Method) -> str:
        """Nova accepts a move before it schedules it, and tells of a failure only in the server's action log."""
        url = path("servers", server["id"], "os-instance-actions")
        actions = [a for a in self.client.get(url)["instanceActions"] if a["action"] == method.logged_as]
        events = self.client.get(url + path(actions[0]["request_id"]))["instanceAction"]["events"] if actions else []
        details = [event.get("details") or event["event"] for event in events if event["result"] == "Error"]
        fault = server.get("fault", {}).get("message")
        return "; ".join(dict.fromkeys(details)) or fault or f"Nova gives no reason; see its log on {self.host}."

    def _prove_empty(self) -> None:
        # A migration's record is closed a moment after its server has settled. A finished one waits for a person.
        deadline = time.monotonic() + self.timeout
        while migrations := self._open_migrations():
            if self._host_down or time.monotonic() >= deadline or all(m["status"] == "finished" for m in migrations):
                raise Failure(
                    "; ".join(
                        f"the {m['migration_type']} of server {m['instance_uuid']} from {m['source_compute']} to "
                        f"{m['dest_compute']} is {'unconfirmed' if m['status'] == 'finished' else m['status']}"
                        for m in migrations
                    )
                )
            time.sleep(POLL_SECONDS)
        if servers := servers_on(self.client, self.host):
            raise Failure(f"{', '.join(server['name'] for server in servers)} arrived meanwhile. Drain it again.")
        # Nova leaves a cell that is down out of a list of servers without a word.
        if any(map(in_down_cell, list_services(self.client, host=self.host, binary=COMPUTE))):
            raise Failure(down_cell_problem(self.host))


def _busy(server: Record) -> bool:
    return server[_TASK] is not None or server["status"] == "BUILD"


def _stuck(server: Record, error: Failure) -> Record:
    return {"id": server["id"], "name": server["name"], "reason": str(error).strip()}
