# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Reads the flavors, aggregates and absent services that the inventory asks for."""

from __future__ import annotations

from typing import Any

from ansible.utils.display import Display

from ..plugin_utils._action import FleetAction
from ..plugin_utils._fleet.inventory import Inventory
from ..plugin_utils._fleet.resources import aggregates, site_entries, site_value, words
from ..plugin_utils._parameters.values import Values

_JOINS = "compute_aggregates"


class ActionModule(FleetAction):
    _requires_connection = False

    def work(self, values: Values) -> dict[str, Any]:
        registered = self.validate_argument_spec({"registered": {"type": "list", "elements": "str"}})[1]["registered"]
        inventory = Inventory(values, list(values.variables.get("converge_fleet", {}).get("removed", [])))
        in_play = [str(host) for host in values.variables["ansible_play_hosts_all"]]
        # A variable of the play or of the role's entry is not in hostvars, and says nothing of other plays' hosts.
        own = words(values.render(_JOINS))
        from_play = own != words(inventory[values.variables["inventory_hostname"]].render(_JOINS))

        if registered is None:
            flavors = site_entries(inventory, "nova_flavors", "name")
            services = site_entries(inventory, "nova_absent_services", "host")
            has_aggregates = bool(own or site_value(inventory, "nova_aggregates")) or any(
                inventory[host].render(_JOINS) for host in in_play
            )
            return {
                "flavors": flavors,
                "purge_flavors": site_value(inventory, "nova_purge_flavors") or False,
                "absent_services": services,
                "has_aggregates": has_aggregates,
                "anything": bool(flavors or services or has_aggregates),
            }

        joins = {host: words(inventory[host].render(_JOINS)) for host in {*inventory.group("compute"), *in_play}}
        joins.update({host: self._joins_in_play(values, host) for host in in_play if from_play})
        # Set for the whole site, the variable also reaches hosts that are no computes.
        others = set(inventory.nodes) - set(inventory.group("compute"))
        joins = {host: joined for host, joined in sorted(joins.items()) if host not in others}
        entries, waiting = aggregates(inventory, joins, registered, joins_complete=not from_play)
        if waiting:
            Display().warning(
                f"Left out of their aggregates, as they have not registered with Nova: {', '.join(sorted(waiting))}. "
                "A host that registered under another name needs nova_host."
            )
        return {"aggregates": entries}

    def _joins_in_play(self, values: Values, host: str) -> list[str]:
        variables = {**values.variables, **values.variables["hostvars"].raw_get(host)}
        templar = self._templar.copy_with_new_env(available_variables=variables)
        return words(Values(values.variables, templar.template).render(_JOINS))
