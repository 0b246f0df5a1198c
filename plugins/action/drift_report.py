# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Gathers the nodes' comparisons into a summary, a JSON file and a page."""

from __future__ import annotations

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ..module_utils._config.errors import ConfigError
from ..module_utils._config.files import write_atomically
from ..plugin_utils._action import FleetAction, Refusal
from ..plugin_utils._drift.formats import as_html, as_json
from ..plugin_utils._drift.report import UNCHECKED, Finding, Report, finding
from ..plugin_utils._parameters.values import Values
from ..plugin_utils._plan.output import output_directory

_LOST = {"unreachable": True, "msg": "It left the play before it could be compared."}


def _findings(values: Values) -> Iterator[tuple[str, Finding]]:
    variables = values.variables
    alive = set(variables["ansible_play_hosts"])
    for host in variables["ansible_play_hosts_all"]:
        result = variables["hostvars"].raw_get(host).get("converge_drift") if host in alive else _LOST
        # With `serial`, the hosts of later batches have had no turn yet.
        if result is not None:
            yield str(host), finding(json.loads(json.dumps(result, default=str)))


def _write(report: Report, directory: Path, name: str) -> list[str]:
    now = datetime.now(UTC).replace(microsecond=0)
    files = {f"{directory}/{name}.json": as_json(report, now), f"{directory}/{name}.html": as_html(report, now)}
    try:
        directory.mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            write_atomically(path, text.encode(errors="backslashreplace"))
    except (OSError, ConfigError) as error:
        raise Refusal(f"overcloud_drift_dir: {error}") from None
    return list(files)


class ActionModule(FleetAction):
    _requires_connection = False

    def work(self, values: Values) -> dict[str, Any]:
        roles = self.validate_argument_spec({"roles": {"type": "list", "elements": "str"}})[1]["roles"]
        failing = [*UNCHECKED, "drifted"] if values["overcloud_drift_fail"] else UNCHECKED
        directory = output_directory(values, "overcloud_drift_dir")
        report = Report(dict(_findings(values)))
        if self._task.check_mode:
            where = "No report was written, as this is check mode."
        else:
            where = f"The full report: {' and '.join(_write(report, directory, '-'.join(['drift', *(roles or ())])))}"
        return {
            "summary": [report.headline, *report.lines(), where],
            "counts": report.counts,
            "fails": any(report.counts[state] for state in failing),
        }
