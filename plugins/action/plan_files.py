# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Writes the hosts' plans, if all are sound, and says what changed since the previous plan."""

from __future__ import annotations

import json
from typing import Any

from ansible.utils.display import Display

from ..plugin_utils._action import FleetAction, Refusal
from ..plugin_utils._describe.roles.base import HOSTS_FILE
from ..plugin_utils._fleet.inventory import Inventory
from ..plugin_utils._parameters.values import Values
from ..plugin_utils._plan.alike import Alike
from ..plugin_utils._plan.directory import PlanDirectory
from ..plugin_utils._plan.items import ALL_HOSTS, Item
from ..plugin_utils._plan.output import output_directory
from ..plugin_utils._plan.update import Update


def _sound_plans(values: Values) -> dict[str, dict[str, Any]]:
    hostvars = values.variables["hostvars"]
    hosts = values.variables["converge_fleet"]["hosts"]
    results = {str(host): hostvars.raw_get(host).get("converge_plan", {"failed": True}) for host in hosts}
    plans = {host: json.loads(result["plan"]) for host, result in results.items() if "plan" in result}
    alike = Alike({host: plan["roles"] for host, plan in plans.items()})
    for warning in alike.messages({host: plan["warnings"] for host, plan in plans.items()}):
        Display().warning(warning)
    problems = {host: plan["problems"] for host, plan in plans.items()}
    problems |= {host: ["could not be described: see above"] for host in results if results[host].get("failed")}
    if ALL_HOSTS in plans:
        problems[ALL_HOSTS] = ["a plan keeps this name for what all hosts share. Rename the host"]
    if lines := alike.messages(problems):
        raise Refusal.listing("No plan was written, as these variables need mending:", lines)
    return plans


class ActionModule(FleetAction):
    _requires_connection = False

    def work(self, values: Values) -> dict[str, Any]:
        roles = self.validate_argument_spec({"roles": {"type": "list", "elements": "str"}})[1]["roles"]
        directory = PlanDirectory(output_directory(values, "overcloud_plan_dir"))
        try:
            summary = self._update(directory, values, roles or [])
        except OSError as error:
            raise Refusal(f"overcloud_plan_dir: {error.filename}: {error.strerror}") from None
        for path in directory.kept:
            Display().warning(f"{path} is no longer planned. It was left, as it is not what the plan wrote.")
        return {"changed": directory.changed, "summary": summary}

    def _update(self, directory: PlanDirectory, values: Values, roles: list[str]) -> list[str]:
        update = Update(directory, roles)
        plans = _sound_plans(values)
        for host, plan in plans.items():
            update.plan(host, plan["roles"], [Item(*item) for item in plan["items"]])
        # A host that a limit leaves out is still there. A site's own play may give our roles to any host.
        present = values.variables["groups"]["all"] if roles else Inventory(values, []).nodes
        if any(Item(*item).name == HOSTS_FILE for plan in plans.values() for item in plan["items"]):
            entries = str(values.variables["converge_fleet"]["hosts_entries"])
            update.plan(ALL_HOSTS, ["base"], [Item("file", "", HOSTS_FILE, "base", entries)])
        elif not roles and plans.keys() >= set(present):
            update.plan(ALL_HOSTS, ["base"], [])
        for host in sorted(set(directory.hosts()) - {*present, *plans, ALL_HOSTS}):
            update.forget(host)
        if directory.in_the_way:
            raise Refusal.listing(
                "No plan was written, as it would replace files that it did not write:", directory.in_the_way
            )
        if self._task.check_mode:
            return [*update.summary(), "Nothing was written, as this is check mode."]
        directory.commit()
        return update.summary()
