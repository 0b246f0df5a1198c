# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Describes the host, and returns what its plan will show."""

from __future__ import annotations

import json
from typing import Any

from ..plugin_utils._action import FleetAction
from ..plugin_utils._describe.describe import assumed_facts, describe, roles_of
from ..plugin_utils._describe.validate import schema_problems
from ..plugin_utils._parameters.values import Values
from ..plugin_utils._plan.items import items_of


class ActionModule(FleetAction):
    _requires_connection = False

    def work(self, values: Values) -> dict[str, Any]:
        roles = self.validate_argument_spec({"roles": {"type": "list", "elements": "str"}})[1]["roles"]
        fleet = values.variables["converge_fleet"]
        if values.variables["inventory_hostname"] in fleet["removed"]:
            return {}
        node = describe(values, roles or roles_of(values), assumed_facts(values), fleet)
        # They are returned and not raised, so that a fault that a thousand hosts share is told once.
        problems = [*values.problems, *schema_problems(node)]
        plan = {
            "roles": node.description.roles,
            "problems": problems,
            "warnings": node.warnings,
            "items": [] if problems else list(items_of(node)),
        }
        # One string, as Ansible walks through every part of a result several times.
        return {"plan": json.dumps(plan)}
