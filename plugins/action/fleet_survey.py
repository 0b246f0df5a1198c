# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Gathers, once, what every node needs to know of the others."""

from __future__ import annotations

import re
from typing import Any

from ansible.errors import AnsibleConnectionFailure
from ansible.utils.display import Display

from ..plugin_utils._action import FleetAction, Refusal
from ..plugin_utils._fleet.checks import check_fleet
from ..plugin_utils._fleet.inventory import Inventory
from ..plugin_utils._fleet.survey import survey
from ..plugin_utils._parameters.values import Values

_ARGUMENTS = {
    "roles": {"type": "list", "elements": "str"},
    "read_removed": {"type": "bool", "default": False},
}
# It is on the controllers because a removed node may be dead, or come back from a backup.
_REMOVED_HOSTS = "/var/lib/overcloud/removed-hosts"


class ActionModule(FleetAction):
    def work(self, values: Values) -> dict[str, Any]:
        arguments = self.validate_argument_spec(_ARGUMENTS)[1]
        removed = self._removed_hosts() if arguments["read_removed"] else []
        hosts = [str(host) for host in values.variables["ansible_play_batch"]]
        rejoining = [host for host in removed if host in hosts and values["overcloud_rejoin"]]
        inventory = Inventory(values, [host for host in removed if host not in rejoining])
        fleet = survey(inventory, arguments["roles"] or None)
        problems, warnings = check_fleet(inventory, arguments["roles"])
        for warning in warnings:
            Display().warning(warning)
        if problems := inventory.problems() + problems:
            raise Refusal.listing("Nothing was changed, as the inventory needs mending:", problems)
        return {**fleet, "hosts": hosts, "rejoining": rejoining}

    def _removed_hosts(self) -> list[str]:
        """A plain command, as a module would cost every run ten times as long."""
        # Each name is marked, since sudo and login scripts may print host names too.
        command = f"test ! -e {_REMOVED_HOSTS} || sed 's/^/removed=/' {_REMOVED_HOSTS}"
        try:
            answer = self._low_level_execute_command(command)
        except AnsibleConnectionFailure as error:
            # Failing would end the play for all hosts. A removed node that lives also says so itself.
            Display().warning(f"{self._task.delegate_to} could not be asked which hosts were removed: {error.message}")
            return []
        if answer["rc"]:
            output = (answer["stdout"] + answer["stderr"]).strip()
            raise Refusal(f"Nothing was changed, as {_REMOVED_HOSTS} could not be read: {output}")
        return re.findall(r"removed=(\S+)", answer["stdout"])
