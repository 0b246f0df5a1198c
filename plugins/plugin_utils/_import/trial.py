"""Describes a node from the imported variables, so that the import learns what the roles make of them. Private."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ...module_utils._node.model import Facts
from .._describe.describe import describe
from .._describe.node import Node
from .._describe.validate import schema_problems
from .._parameters.table import BY_ROLE, FLEET, PARAMETERS
from .._parameters.values import Values
from .model import SITE, Scope
from .site import NotKnownYet, Site, layer_of, without_values
from .text import Missing, RoleDefault, leaves

# Stands for the node's own address. It is only compared, and never contacted.
OWN_ADDRESS = "198.51.100.254"
_OPEN = "{is not known yet}"
# Such a problem is solved by setting another variable.
_WANTS_MORE = re.compile(rf"is required|needs ({'|'.join(BY_ROLE)})_")
_OTHER_GROUPS_ROLES = {
    "compute": {"controller", "swift_storage"},
    "controller": {"compute", "neutron_agent", "ceilometer_agent", "swift_storage"},
    "object_storage": {"nova", "controller", "compute", "neutron_agent", "ceilometer_agent"},
}


def _template(value: Any) -> Any:
    if value == _OPEN:
        raise ValueError(_OPEN)
    return value


def described(variables: Mapping[str, Any], roles: Iterable[str], release: int) -> Node:
    host = {"inventory_hostname": "node", "group_names": [], "ansible_host": OWN_ADDRESS}
    return describe(Values({**host, "overcloud_nova_release": release, **variables}, _template), roles, Facts(), {})


def variables_of(site: Site, scope: Scope, through: Scope = SITE) -> dict[str, Any]:
    """What a node of this scope is given. `through` is a group that it is known to be in."""
    given: dict[str, Any] = {}
    for each in dict.fromkeys([*site.chain(through), *site.chain(scope)]):
        given |= {name: entry.value for name, entry in site.variables.get(each, {}).items() if name in PARAMETERS}
        if each.kind != "machine" and (layer := site.layer(each)):
            given[layer_of(each)] = layer
    variables = {}
    for name, value in given.items():
        try:
            if not isinstance(value, RoleDefault):
                variables[name] = site.plain(value, scope)
        except NotKnownYet:
            variables[name] = _OPEN
    return variables


def _roles(site: Site, scope: Scope, variables: Iterable[str]) -> set[str]:
    roles = {PARAMETERS[name].role for name in variables} - {FLEET}
    groups = [each.name for each in site.chain(scope) if each.kind == "group" and each.name in _OTHER_GROUPS_ROLES]
    return roles - set.intersection(*map(_OTHER_GROUPS_ROLES.__getitem__, groups)) if groups else roles


def _scrubbed(message: str, site: Site) -> str:
    secrets = {str(leaf) for _scope, _name, entry in site.entries() if entry.secret for leaf in leaves(entry.value)}
    message = without_values(message)
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        if secret in message:
            message = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "********", message)
    return message


def check(site: Site) -> dict[str, str]:
    """Turns each value that the roles refuse into one to fill in. Returns what else they ask for, by variable."""
    wanted: dict[str, str] = {}
    written = {name for _scope, name, _entry in site.entries()}
    for scope in dict.fromkeys([SITE, *(scope for scope, own in site.variables.items() if own)]):
        variables = variables_of(site, scope)
        undecided = [name for name, value in variables.items() if value == _OPEN]
        node = described(variables, _roles(site, scope, variables), site.release)
        for problem in [*node.values.problems, *schema_problems(node)]:
            variable, _colon, message = problem.partition(": ")
            if any(re.search(rf"\b{name}\b", problem) for name in undecided):
                continue
            entry = site.visible(variable, scope)
            if entry and not _WANTS_MORE.match(message):
                entry.value = Missing(f"the imported value is refused: {_scrubbed(message, site)}")
            elif entry or variable not in written:
                wanted.setdefault(variable, _scrubbed(message, site))
    return wanted
