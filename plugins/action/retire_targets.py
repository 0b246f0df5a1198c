# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Checks the hosts that a drain or a removal names, and finds their compute services."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..module_utils._api.hosts import down_cell_problem, in_down_cell
from ..plugin_utils._action import FleetAction, Refusal
from ..plugin_utils._fleet.hosts import host_name
from ..plugin_utils._fleet.inventory import GROUP_VARIABLES, Inventory
from ..plugin_utils._fleet.nova_names import NovaNames
from ..plugin_utils._fleet.resources import words
from ..plugin_utils._parameters.values import Values

_ARGUMENTS = {
    "variables": {"type": "list", "elements": "str", "required": True},
    "services": {"type": "list", "elements": "dict", "required": True},
    "removing": {"type": "bool", "default": False},
}


class ActionModule(FleetAction):
    _requires_connection = False

    def work(self, values: Values) -> dict[str, Any]:
        arguments = self.validate_argument_spec(_ARGUMENTS)[1]
        given = {variable: hosts for variable in arguments["variables"] if (hosts := words(values.render(variable)))}
        if len(given) != 1:
            choices = " or ".join(f"-e {variable}=HOST,HOST" for variable in arguments["variables"])
            raise Refusal(f"Name the hosts, with {'either ' if given else ''}{choices}.")
        ((variable, hosts),) = given.items()
        if problems := [problem for host in hosts for problem in _problems(values, host, arguments["removing"])]:
            raise Refusal.listing(f"Nothing was changed, as {variable} needs mending:", problems)

        services = {service["host"]: service for service in arguments["services"]}
        inventory = Inventory(values, [])
        nova_names = NovaNames(inventory, services)
        targets = {}
        for host in hosts:
            service = services.get(nova_names.of(host))
            if service and in_down_cell(service):
                problems.append(down_cell_problem(host))
            elif not service and not arguments["removing"]:
                problems.append(
                    f"{host} has not registered with Nova. If it has another name there, set its nova_host."
                )
            name = service["host"] if service else nova_names.expected(host)
            own_name, domain = host_name(inventory[host]), inventory[host]["overcloud_cloud_domain"]
            targets[host] = {
                "name": name,
                "state": service["state"] if service else "absent",
                "in_hosts_files": [name, own_name, *([f"{own_name}.{domain}"] if domain else [])],
            }
        if problems:
            raise Refusal.listing("Nothing was changed:", problems)
        return {"variable": variable, "hosts": targets}


def _problems(values: Values, host: str, removing: bool) -> Iterator[str]:
    groups = values.variables["groups"]
    member_of = [kind for kind, variable in GROUP_VARIABLES.items() if host in groups.get(values[variable], ())]
    if "compute" not in member_of:
        group = values[GROUP_VARIABLES["compute"]]
        yield f"{host} is not a host of the inventory's group {group}. Groups and patterns do not count."
    elif host not in values.variables["ansible_play_hosts_all"]:
        yield f"{host} is outside --limit."
    elif removing and member_of != ["compute"]:
        others = " and ".join(kind for kind in member_of if kind != "compute")
        yield f"{host} also serves as {others}, and deploy would no longer look after it. Drain it instead."
