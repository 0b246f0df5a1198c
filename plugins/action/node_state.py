# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Describes the host, and has its node compared with the description or converged to it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ansible.utils.display import Display

from ..module_utils._node.lease import LIFETIME
from ..module_utils._node.model import Description, Difference, Facts
from ..plugin_utils._action import FleetAction, Refusal
from ..plugin_utils._describe.describe import assumed_facts, describe, roles_of
from ..plugin_utils._describe.node import Node
from ..plugin_utils._describe.validate import schema_problems
from ..plugin_utils._describe.work import as_diff, summarise
from ..plugin_utils._parameters.values import Values
from ..plugin_utils._run import has_died, this_run

_ARGUMENTS = {
    "phase": {"type": "str", "required": True},
    "roles": {"type": "list", "elements": "str"},
    "leader": {"type": "bool", "default": False},
    "hold": {"type": "bool", "default": False},
    "deployment": {"type": "str"},
    "report_only": {"type": "bool", "default": False},
}
_NOTHING_TO_DO = {
    "removed": True,
    "pending": False,
    "roles": [],
    "differences": [],
    "unregistered": False,
    "updates_nova": False,
}


class ActionModule(FleetAction):
    def work(self, values: Values) -> dict[str, Any]:
        self._values = values
        self._arguments = self.validate_argument_spec(_ARGUMENTS)[1]
        self._fleet = values.variables["converge_fleet"]
        phase = self._arguments["phase"]
        if values.variables["inventory_hostname"] in self._fleet["removed"]:
            return _NOTHING_TO_DO

        known = Facts(**values.variables["converge_node"]["facts"]) if phase != "compare" else assumed_facts(values)
        node = self._describe(known)
        answer = self._call(node)
        if "facts" in answer and (facts := Facts(**answer["facts"])) != known:
            assumed, node = node, self._describe(facts)
            if phase != "compare" or _meaning(node) != _meaning(assumed):
                answer = self._call(node)
        if "error" in answer:
            raise Refusal(answer["error"])
        if answer.get("failed") or phase in ("offer", "release"):
            return answer
        if answer.get("removed"):
            Display().warning(f"{node.name} was removed from the cloud, and is left alone. Set overcloud_rejoin.")
            return _NOTHING_TO_DO
        return self._result(node, answer)

    def _describe(self, facts: Facts) -> Node:
        roles = self._arguments["roles"] or roles_of(self._values)
        node = describe(self._values, roles, facts, self._fleet)
        self._values.refuse_placeholders()
        if self._values.problems:
            raise Refusal.listing("Nothing was changed, as these variables need mending:", self._values.problems)
        return node

    def _call(self, node: Node, displaces: dict[str, Any] | None = None) -> dict[str, Any]:
        request = {**self._arguments, "facts": vars(node.facts), "run": this_run(), "displaces": displaces}
        arguments = {"phase": request["phase"], "description": node.description.to_json(), "request": request}
        answer: dict[str, Any] = self._execute_module(
            "overcloud.fleet.node_state", arguments, task_vars=self._values.variables
        )
        answer.pop("invocation", None)
        holder = answer.get("held_by")
        if holder is None or request["phase"] == "release":
            return answer
        if displaces is None and (has_died(holder) or self._values["overcloud_break_lock"]):
            return self._call(node, holder)
        raise Refusal(
            f"Another run is working on this node: process {holder['pid']} of {holder['user']} on "
            f"{holder['machine'].split()[0]}, last seen {answer['held_for']} s ago. If it has died, "
            f"set overcloud_break_lock, or wait until it has been silent for {LIFETIME} s."
        )

    def _result(self, node: Node, answer: dict[str, Any]) -> dict[str, Any]:
        phase = self._arguments["phase"]
        for warning in [*(node.warnings if phase == "compare" else ()), *answer.get("notes", ())]:
            Display().warning(warning)
        differences = [Difference(**each) for each in answer["differences"]]
        # A node without its packages has no schema yet, and a wrong option should not wait for one.
        bare = any(each.kind == "package" for each in differences)
        refusals = list(dict.fromkeys(answer["refusals"] + (schema_problems(node) if bare else [])))
        if refusals and not self._arguments["report_only"]:
            raise Refusal.listing("This node was left as it is:", refusals)

        runs_compute = any(
            unit.running and unit.health.get("kind") == "nova_compute" for unit in node.description.units
        )
        result = {key: answer[key] for key in ("facts", "differences", "new", "nova_host", "config_identifier")}
        result.update(summarise(node, differences), refusals=refusals)
        result["unregistered"] = runs_compute and not answer["registered"]
        # Interpreter discovery reports back this way, and would otherwise be repeated by every task.
        result["ansible_facts"] = answer.get("ansible_facts", {})
        if phase == "apply" or (phase == "compare" and self._task.check_mode):
            shown = [each for each in differences if each.kind != "deployment" or phase == "compare"]
            result["changed"] = bool(shown)
            if self._task.diff:
                result["diff"] = as_diff(shown)
        return result


def _meaning(node: Node) -> Description:
    """The description without the content that differs each time it is made."""
    files = [replace(file, content=file.version or file.content) for file in node.description.files]
    return replace(node.description, files=files)
