# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Decides, from every host's comparison, whether the run goes on and in what order."""

from __future__ import annotations

from math import ceil
from typing import Any

from ..plugin_utils._action import FleetAction, Refusal
from ..plugin_utils._fleet.waves import waves
from ..plugin_utils._parameters.values import Values

_NEEDED = ("pending", "new", "harmless", "roles", "leads", "signature", "unregistered", "nova_host", "updates_nova")


class ActionModule(FleetAction):
    _requires_connection = False

    def work(self, values: Values) -> dict[str, Any]:
        hosts = self.validate_argument_spec({"hosts": {"type": "list", "elements": "str", "required": True}})[1][
            "hosts"
        ]
        results = {host: values.variables["hostvars"][host].get("converge_node", {"failed": True}) for host in hosts}
        unreachable = [host for host, result in results.items() if result.get("unreachable")]
        if refused := [host for host, result in results.items() if result.get("failed") and host not in unreachable]:
            raise Refusal(f"No node was changed: see above for what is wrong with {', '.join(refused)}.")

        nodes = {
            host: {key: result.get(key) for key in _NEEDED}
            for host, result in results.items()
            if host not in unreachable
        }
        budget = ceil(len(hosts) * (values["overcloud_rollout_max_unreachable"] or 0) / 100)
        disturbs = any(node["pending"] and not (node["new"] or node["harmless"]) for node in nodes.values())
        if disturbs and len(unreachable) > budget:
            raise Refusal(
                f"No node was changed: {len(unreachable)} are unreachable ({', '.join(unreachable)}), "
                f"and overcloud_rollout_max_unreachable allows {budget}."
            )
        ordered = waves(nodes, values["overcloud_rollout_max_batch"] or 1)
        # If none answers, the first is tried all the same: a new compute that cannot be mapped has not succeeded.
        controllers = sorted(values.variables["converge_fleet"]["controllers"], key=lambda host: host in unreachable)
        leader = next((wave["hosts"][0] for wave in ordered if wave["name"] == "controller"), None)
        return {
            # A check of a first deployment has no API to ask.
            "has_api": not (self._task.check_mode and leader and nodes[leader]["new"]),
            "waves": ordered,
            "leader": leader,
            # Without a controller there is nowhere to register them.
            "unregistered": {
                host: node["nova_host"] for host, node in nodes.items() if node["unregistered"] and controllers
            },
            "updates_nova": any(node["updates_nova"] for node in nodes.values()),
            "registrar": next(iter(controllers), None),
        }
