# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Gathers, once, what every node needs to know of the others."""

from __future__ import annotations

from typing import Any

from ansible.utils.display import Display

from ..plugin_utils._action import FleetAction, Refusal
from ..plugin_utils._fleet.checks import check_fleet
from ..plugin_utils._fleet.inventory import Inventory
from ..plugin_utils._fleet.survey import survey
from ..plugin_utils._parameters.values import Values

_ARGUMENTS = {
    "roles": {"type": "list", "elements": "str"},
    "removed": {"type": "list", "elements": "str", "default": []},
}


class ActionModule(FleetAction):
    _requires_connection = False

    def work(self, values: Values) -> dict[str, Any]:
        arguments = self.validate_argument_spec(_ARGUMENTS)[1]
        # The task that reads the list ignores its errors, or an unreachable controller would end the play.
        read = values.variables.get("converge_removed", {})
        if read.get("failed") and not read.get("unreachable"):
            raise Refusal("Nothing was changed, as the list of removed hosts could not be read: see above.")
        hosts = [str(host) for host in values.variables["ansible_play_batch"]]
        rejoining = [host for host in arguments["removed"] if host in hosts and values["overcloud_rejoin"]]
        inventory = Inventory(values, [host for host in arguments["removed"] if host not in rejoining])
        fleet = survey(inventory, arguments["roles"] or None)
        problems, warnings = check_fleet(inventory, arguments["roles"])
        for warning in warnings:
            Display().warning(warning)
        if problems := inventory.problems() + problems:
            raise Refusal.listing("Nothing was changed, as the inventory needs mending:", problems)
        return {**fleet, "hosts": hosts, "rejoining": rejoining}
