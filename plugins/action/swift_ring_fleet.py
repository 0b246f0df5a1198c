# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""The steps of role rings. Each reads what the earlier ones registered."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ansible import constants
from ansible.utils.display import Display

from ..module_utils._swift.store import RING_FILES
from ..plugin_utils._action import FleetAction, Refusal
from ..plugin_utils._describe.swift.rings import choose, plan
from ..plugin_utils._describe.swift.wish import stores, wish
from ..plugin_utils._parameters.values import Values

_ARGUMENTS = {"phase": {"type": "str", "required": True}, "node": {"type": "str"}}


class ActionModule(FleetAction):
    def work(self, values: Values) -> dict[str, Any]:
        self._values = values
        self._variables = values.variables
        self._arguments = self.validate_argument_spec(_ARGUMENTS)[1]
        phases: dict[str, Callable[[], dict[str, Any]]] = {
            "wish": self._wish,
            "plan": self._plan,
            "inspect": lambda: self._call({}),
            "choose": self._choose,
            "build": self._build,
            "install": self._install,
        }
        return phases[self._arguments["phase"]]()

    def _call(self, request: dict[str, Any]) -> dict[str, Any]:
        arguments = {"phase": self._arguments["phase"], "request": json.dumps(request) if request else None}
        answer: dict[str, Any] = self._execute_module(
            "overcloud.fleet.swift_ring_fleet", arguments, task_vars=self._variables
        )
        answer.pop("invocation", None)
        return answer

    def _registered(self, variable: str) -> dict[str, Any]:
        """By host, for the play's remaining hosts that have it."""
        found = {
            host: self._variables["hostvars"][host].get(variable) for host in self._variables["ansible_play_batch"]
        }
        return {str(host): result for host, result in found.items() if result}

    def _wish(self) -> dict[str, Any]:
        mark = self._variables["converge_node"]["facts"]["rings"]
        return {"wish": wish(self._values) if stores(self._values) else None, "mark": mark}

    def _plan(self) -> dict[str, Any]:
        results = json.loads(json.dumps(self._registered("rings_wish")))
        surveyed = json.loads(json.dumps(self._variables["converge_fleet"]["swift"]))
        playing = {host: result["wish"] for host, result in results.items()}
        planned = plan(surveyed, playing, [result["mark"] for result in results.values()])
        ungrouped = playing.keys() - set(surveyed["grouped"])
        if ungrouped and not planned["settled"] and self._variables.get("ansible_limit"):
            raise Refusal(
                "The rings were left as they are: under --limit, nothing says which other nodes hold them. "
                f"Put the storage nodes in the group {self._values['overcloud_object_storage_group']}, or drop it"
            )
        return planned

    def _choose(self) -> dict[str, Any]:
        errands = [errand for result in self._registered("rings_inspection").values() for errand in result["results"]]
        holdings = {errand["item"]: errand["holds"] for errand in errands if "holds" in errand}
        return choose(self._variables["rings_plan"], holdings, check_mode=self._task.check_mode)

    def _build(self) -> dict[str, Any]:
        choice = self._variables["rings_choice"]
        holds = choice["members"][choice["source"]]
        if self._task.check_mode and choice["first"] and not holds["has_swift"]:
            return {"changed": True, "checksums": dict.fromkeys(RING_FILES, "new"), "mark": None}
        hold = bool(choice["silent"] or choice["catching_up"])
        answer = self._call({**self._variables["rings_plan"]["request"], "found": holds["files"], "hold": hold})
        if answer.get("failed"):
            return answer
        files, rings = answer.pop("files"), answer["rings"]
        summary = [f"{ring} ring: {line}" for ring, outcome in rings.items() for line in outcome.pop("summary")]
        if answer["held_back"]:
            self._explain_holding_back(summary, edited=any(outcome["changes"] for outcome in rings.values()))
            answer["notes"], summary = [], []
        elif choice["silent"]:
            Display().warning(f"The rings of {', '.join(choice['silent'])} could not be checked.")
        for note in answer["notes"]:
            Display().warning(note)
        if self._task.diff:
            answer["diff"] = {"prepared": "\n".join(summary)}
        elif self._task.check_mode and summary:
            Display().display("\n".join(summary))
        # Rings are too large to register for every host. Ansible removes this directory when the run ends.
        with tempfile.NamedTemporaryFile("w", dir=constants.DEFAULT_LOCAL_TMP, delete=False) as parcel:
            json.dump(files, parcel)
        return {**answer, "parcel": parcel.name}

    def _explain_holding_back(self, summary: list[str], *, edited: bool) -> None:
        silent = ", ".join(self._variables["rings_choice"]["silent"])
        if silent and edited:
            raise Refusal.listing(
                f"No ring was changed, because the change could not reach {silent}. Bring such a node back or, if it "
                "is lost, list it in overcloud_swift_removed_disks. The change was:",
                summary,
            )
        cause = f"{silent} did not answer" if silent else "most nodes only now get the last change"
        Display().warning(f"The rings' next change has to wait, because {cause}. Run again later.")

    def _install(self) -> dict[str, Any]:
        node, built, choice = self._arguments["node"], self._variables["rings_build"], self._variables["rings_choice"]
        holds = choice["members"][node]
        if node == choice["source"] and built["changed"]:
            return {}
        wanted = built["checksums"] if node in self._variables["rings_plan"]["request"]["storage"] else RING_FILES
        stale = [name for name in wanted if holds["files"].get(name) != built["checksums"][name]]
        if self._task.check_mode or not (stale or holds["mark"] != built["mark"]):
            return {"changed": bool(stale), "files": stale}
        files = json.loads(Path(built["parcel"]).read_bytes())
        answer = self._call(
            {"files": {name: files[name] for name in stale}, "mark": built["mark"], "found": holds["files"]}
        )
        return {**answer, "changed": bool(stale) and not answer.get("failed"), "files": stale}
