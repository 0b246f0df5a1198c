# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Refuses an update that Nova does not support, before any package is touched."""

from __future__ import annotations

from typing import Any

from ..plugin_utils._action import FleetAction, Refusal
from ..plugin_utils._fleet.releases import Move, jump_problems, release_of
from ..plugin_utils._parameters.values import Values


class ActionModule(FleetAction):
    _requires_connection = False

    def work(self, values: Values) -> dict[str, Any]:
        moves = {}
        for host in values.variables["ansible_play_batch"]:
            variables = values.variables["hostvars"][host]
            node = variables["converge_node"]
            if "nova" in node["roles"] and (installed := node["facts"]["nova_release"]):
                offered = variables["converge_offer"].get("nova_version")
                target = max(installed, release_of(offered)) if offered else installed
                moves[host] = Move(installed, target, "controller" in node["roles"])
        if problems := jump_problems(moves):
            raise Refusal.listing("No package was upgraded:", problems)
        return {}
