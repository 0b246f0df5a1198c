"""Decides whether units that have just started are healthy, and finds their own words if not. Private."""

from __future__ import annotations

import os
import re
import socket
import time
from collections.abc import Callable, Sequence
from datetime import datetime, timezone
from functools import cached_property
from urllib.request import ProxyHandler, build_opener

from .._config.read_order import NOVA_CONF
from . import cloud
from .compare import Comparison
from .model import Unit
from .system import NodeError, run
from .units import UnitState, unit_states

# Most units are up within a fraction of a second, so the pauses start short.
_FIRST_POLL, _POLL = 0.05, 0.5
_ERROR_LINE = re.compile(r"\b(ERROR|CRITICAL|error|[Ff]ailed|\w+(Error|Exception))\b")
_TRACEBACK_LINE = re.compile(r'Traceback \(most|File "|\s{4,}\S|\s$')
_QUOTED_LINES = 6
_MIGRATING = ("accepted", "queued", "preparing", "running", "pre-migrating", "migrating", "post-migrating")
# Nova never closes the record of a migration whose process died, so an old one is not waited for.
_OLDEST_MIGRATION = 24 * 3600


class Unhealthy(NodeError):
    pass


def _seconds(timestamp: str) -> float:
    return datetime.fromisoformat(timestamp[:19]).replace(tzinfo=timezone.utc).timestamp()


class Watch:
    """Follows one unit from just before its start. Each probe raises an error that says what is still missing."""

    def __init__(self, unit: Unit, node: Comparison, replaces: str = "") -> None:
        self.unit = unit
        self.node = node
        self.began = time.time()
        self.log_offset = os.path.getsize(unit.log) if unit.log and os.path.exists(unit.log) else 0
        self._replaces = replaces
        self._invocation = ""
        self._answered = False
        self._active_since: float | None = None

    def waiting_for(self, state: UnitState, settle_time: int) -> str | None:
        """What is still missing, or None if the unit is healthy."""
        if not self._invocation and state.invocation != self._replaces:
            self._invocation = state.invocation
        if (state.stopped and not state.busy) or self._invocation not in ("", state.invocation):
            raise Unhealthy(f"{self.unit.name} did not keep running.{self.own_words()}")
        if not (self._invocation and state.active):
            return "it is still starting"
        self._active_since = self._active_since or time.monotonic()
        probes: dict[str, Callable[[UnitState], None]] = {
            "http": self._http,
            "tcp": self._tcp,
            "nova_compute": self._nova_compute,
            "neutron_agent": self._neutron_agent,
        }
        try:
            if self.unit.health and not self._answered:
                probes[self.unit.health["kind"]](state)
        except cloud.Forbidden:
            self.node.warnings.append(f"{self.unit.name} runs, but its Keystone user may not ask the API if it is up")
        except (NodeError, OSError) as error:
            return str(error)
        self._answered = True
        settled = time.monotonic() - self._active_since >= settle_time
        return None if settled else "it has only just started"

    def own_words(self) -> str:
        journal = ["journalctl", "--output=cat", "--lines=200", f"--since=@{int(self.began)}", "--unit", self.unit.name]
        lines = run(journal, check=False).stdout.splitlines()
        errors: list[str] = []
        if self.unit.log and os.path.exists(self.unit.log):
            with open(self.unit.log, errors="replace") as log:
                log.seek(self.log_offset)
                errors = [line for line in log.read().splitlines() if _ERROR_LINE.search(line)]
        errors = [line for line in errors if not _TRACEBACK_LINE.search(line)]
        quoted = (errors or [line for line in lines if _ERROR_LINE.search(line)] or lines)[-_QUOTED_LINES:]
        return " It said:\n" + "\n".join(f"    {line[:500]}" for line in quoted) if quoted else ""

    def _http(self, _state: UnitState) -> None:
        build_opener(ProxyHandler({})).open(self.unit.health["url"], timeout=cloud.TIMEOUT).close()

    def _tcp(self, _state: UnitState) -> None:
        socket.create_connection((self.unit.health["host"], self.unit.health["port"]), cloud.TIMEOUT).close()

    @cached_property
    def _compute_api(self) -> cloud.Api:
        return cloud.compute_api(self.node.values[NOVA_CONF])

    @cached_property
    def _network_api(self) -> cloud.Api:
        return cloud.Api(self.node.values[NOVA_CONF], "neutron", "network")

    def _nova_compute(self, state: UnitState) -> None:
        if self.node.is_new and self.node.description.policy.has_registrar and not self.node.reinstalled:
            return
        body, now = self._compute_api.get("/os-services", host=self.node.nova_host or "", binary="nova-compute")
        self._require_report([each.get("updated_at") for each in body["services"]], now, state, "Nova")

    def _neutron_agent(self, state: UnitState) -> None:
        if NOVA_CONF not in self.node.values:
            return
        host = self.node.values[self.unit.health["config"]].get(("DEFAULT", "host")) or socket.gethostname()
        body, now = self._network_api.get("/v2.0/agents", host=host, binary=self.unit.health["binary"])
        self._require_report([each["heartbeat_timestamp"] for each in body["agents"]], now, state, "Neutron")

    @staticmethod
    def _require_report(reports: Sequence[str | None], server_time: float, state: UnitState, api: str) -> None:
        # "Up" would not do: the API says so for a minute after the old process's last report.
        started_by_server = server_time - (time.time() - state.started_at)
        if not any(report and _seconds(report) >= started_by_server for report in reports):
            raise NodeError(f"it has not reported to {api} since it started")


def await_health(watches: Sequence[Watch], node: Comparison, *, settle: bool = True) -> None:
    policy = node.description.policy
    settle_time = policy.settle_time if settle else 0
    deadline = time.monotonic() + policy.health_timeout
    pause = _FIRST_POLL
    while True:
        states = unit_states([watch.unit.name for watch in watches])
        waiting = {
            watch: missing for watch in watches if (missing := watch.waiting_for(states[watch.unit.name], settle_time))
        }
        if not waiting:
            return
        if time.monotonic() > deadline:
            watch, missing = next(iter(waiting.items()))
            raise Unhealthy(
                f"{watch.unit.name} was not healthy after {policy.health_timeout} s: {missing}.{watch.own_words()}"
            )
        time.sleep(pause)
        pause = min(1.5 * pause, _POLL)


def await_migrations(node: Comparison) -> None:
    """Returns once no guest is moving to or from this node: a restart would break the move."""
    api = cloud.compute_api(node.values[NOVA_CONF])
    since = datetime.fromtimestamp(time.time() - _OLDEST_MIGRATION, timezone.utc).isoformat(timespec="seconds")
    deadline = time.monotonic() + node.description.policy.migration_timeout
    while True:
        try:
            body, _now = api.get("/os-migrations", host=node.nova_host or "", **{"changes-since": since})
        except cloud.Forbidden:
            node.warnings.append("Nova's service user may not list migrations, so none was waited for")
            return
        except NodeError as error:
            raise NodeError(f"Nothing was written: Nova could not say if a guest is migrating. {error}") from None
        moving = [each["instance_uuid"] for each in body["migrations"] if each["status"] in _MIGRATING]
        if not moving:
            return
        if time.monotonic() > deadline:
            raise NodeError(f"Nothing was written: still migrating after overcloud_migration_timeout: {moving}")
        time.sleep(4 * _POLL)
