"""TripleO's environment files and roles: which nodes each key is for, and with what precedence. Private."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any
from uuid import UUID

from .._describe.networks import TRIPLEO_SERVICES
from .._parameters.table import PARAMETERS
from . import yaml_data
from .model import SITE, BadInput, Key, Kind, Rank, Scope, Source, Status
from .names import BY_TRIPLEO, leftover
from .site import Entry, Site, layer_of
from .sources import GROUP_NAME
from .text import RoleDefault
from .yaml_data import Table

_GROUP_OF_SERVICE = {
    "NovaCompute": "compute",
    "NovaApi": "controller",
    "NovaConductor": "controller",
    "NovaScheduler": "controller",
    "SwiftStorage": "object_storage",
    "SwiftProxy": "object_proxy",
}
_STOCK_GROUPS = ("compute", "controller", "object_storage")
# Stock roles that run nothing of ours.
_OTHER_ROLES = re.compile(r"Ceph\w*|BlockStorage|Networker\w*|Database|Messaging|Telemetry|IronicConductor")
_OLD_ROLE_NAMES = {"NovaCompute": "Compute", "controller": "Controller", "SwiftStorage": "ObjectStorage"}
_ROLE_MAPPING = re.compile(r"([A-Za-z][A-Za-z0-9]*?)(Parameters|ExtraConfig)")
_SECTIONS = {"parameter_defaults": Rank.PLAIN, "parameters": Rank.STACK_PARAMETERS}


def _group_name(role: str) -> str:
    name = re.sub(r"\W", "_", re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", role), flags=re.ASCII)
    return name.lower()


def _service(name: Any) -> str:
    return str(name).rpartition("::")[2]


def _table(key: Key) -> Table:
    """Heat takes a mapping as JSON text too."""
    value = yaml_data.load(key.value, key.source.path, key.line) if isinstance(key.value, str) else key.value
    if value is not None and not isinstance(value, Table):
        raise key.bad("must be a mapping")
    if value and isinstance(key.value, str):
        return Table([(key.line, name, item) for _line, name, item in value.rows])
    return value or Table([])


def _children(parent: Key, scope: Scope, rank: Rank) -> Iterator[Key]:
    for line, name, value in _table(parent).rows:
        within = (*parent.within, parent.name) if parent.name not in _SECTIONS else ()
        yield parent.source.key(max(line, parent.line), name, value, scope, rank=rank, within=within)


@dataclass
class TripleO:
    site: Site
    heat: list[Key] = field(default_factory=list)
    hiera: list[Key] = field(default_factory=list)
    # Each role of roles_data.yaml, with our groups that its services belong to.
    _roles: dict[str, list[str]] = field(default_factory=dict)
    _old_names: dict[str, str] = field(default_factory=dict)
    _switched_off: set[str] = field(default_factory=set)
    _node_data: list[Key] = field(default_factory=list)

    def read(self, sources: list[Source]) -> None:
        sections = [
            source.key(line, name, value)
            for source in sources
            if source.kind is Kind.ENVIRONMENT
            for line, name, value in source.data.rows
        ]
        for section in sections:
            if section.name == "resource_registry":
                self._registry(section)
        for source in sources:
            for role in source.data if source.kind is Kind.ROLES else ():
                self._role(source, role)
        for section in sections:
            if section.name in _SECTIONS:
                section.source.keys.remove(section)
                for key in _children(section, section.scope, _SECTIONS[section.name]):
                    self._parameter(key)
            elif section.name in ("parameter_merge_strategies", "encrypted_param_names", "event_sinks"):
                section.settle(Status.RETIRED, "It steers Heat. ExtraConfig and a role's mappings are merged by key.")
            elif section.name != "resource_registry":
                section.settle(Status.UNKNOWN, "It stands outside parameter_defaults, where Heat would refuse it.")
        if self._node_data:
            self._machines()

    def _registry(self, section: Key) -> None:
        section.source.keys.remove(section)
        for key in _children(section, SITE, Rank.PLAIN):
            is_off = key.value == "OS::Heat::None"
            (self._switched_off.add if is_off else self._switched_off.discard)(_service(key.name))
            group = _GROUP_OF_SERVICE.get(_service(key.name))
            if _service(key.name) == "ComputeNeutronOvsAgent":
                if earlier := self.site.variables[SITE].get("overcloud_enable_neutron_agent"):
                    (earlier.key or key).lose_to(key)
                self.site.set_variable("overcloud_enable_neutron_agent", not is_off, key)
                key.settle(Status.MAPPED, "overcloud_enable_neutron_agent")
            elif "::Services::" in key.name:
                advice = f"Put its hosts in the group {group}." if group and not is_off else "Groups decide the roles."
                key.settle(Status.RETIRED, f"It picks a Heat template. {advice}")
            else:
                key.settle(Status.RETIRED, "It picks a Heat template. A hook's script goes in overcloud_deployments.")

    def _role(self, source: Source, role: Table) -> None:
        name, services = role["name"], role.get("ServicesDefault") or []
        if not (isinstance(name, str) and GROUP_NAME.fullmatch(_group_name(name)) and isinstance(services, list)):
            raise BadInput(source.path, role.rows[0][0], "a role needs a name, and a list as its ServicesDefault")
        running = [each for each in map(_service, services) if each not in self._switched_off]
        groups = sorted({_GROUP_OF_SERVICE[each] for each in running if each in _GROUP_OF_SERVICE})
        if services:
            self._roles[name] = groups
        scope = self._scope(name)
        for line, field_name, value in role.rows:
            key = source.key(line, field_name, value, within=(name,))
            if field_name == "RoleParametersDefault":
                self._role_mapping(key, name, Rank.ROLE_DEFAULTS)
            elif scope is None:
                key.settle(Status.UNMANAGED, f"The role {name}, which runs no service of ours")
            elif field_name in ("name", "ServicesDefault"):
                key.settle(Status.MAPPED, str(scope))
            elif field_name == "deprecated_param_extraconfig":
                key.settle(Status.MAPPED, f"read as {name}ExtraConfig")
            else:
                key.settle(Status.RETIRED, "The inventory lists the hosts, their names and their networks.")
        self._old_names[str(role.get("deprecated_param_extraconfig")).removesuffix("ExtraConfig")] = name

    def _scope(self, role: str) -> Scope | None:
        """The role's group, or None if it runs nothing of ours. Without roles_data.yaml, its name has to tell."""
        group = _group_name(role)
        parents = self._roles.get(role, [each for each in _STOCK_GROUPS if each in group][:1])
        if not parents and (role in self._roles or _OTHER_ROLES.fullmatch(role)):
            return None
        if group not in _GROUP_OF_SERVICE.values():
            self.site.parents[group] = parents
            task = f"Put the hosts of the role {role} in the group {group}"
            more = "" if parents else ", and make that a child of compute, controller or object_storage"
            self.site.ask(f"{task}{more}.")
        elif others := [each for each in parents if each != group]:
            self.site.ask(f"The role {role} also ran the services of {', '.join(others)}: add its hosts there.")
        return Scope("group", group)

    def _role_mapping(self, mapping: Key, role: str, rank: Rank) -> None:
        scope = self._scope(role)
        children = list(_children(mapping, scope or SITE, rank))
        if scope is None:
            for key in [mapping, *children]:
                key.settle(Status.UNMANAGED, f"The role {role}, which runs no service of ours")
            return
        mapping.settle(Status.MAPPED, f"{scope}, key by key")
        (self.hiera if rank is Rank.EXTRA_CONFIG else self.heat).extend(children)

    def _parameter(self, key: Key) -> None:
        for_role = _ROLE_MAPPING.fullmatch(key.name)
        variable = BY_TRIPLEO[key.name][0].variable if key.name in BY_TRIPLEO else ""
        if variable == "overcloud_extra_config":
            key.settle(Status.MAPPED, f"{key.scope}, key by key")
            self.hiera += _children(key, key.scope, Rank.EXTRA_CONFIG)
        elif variable == "overcloud_node_data":
            self._node_data.append(key)
        elif for_role and not (leftover("tripleo", key.name) and for_role[1] not in self._roles):
            role = self._old_names.get(for_role[1]) or _OLD_ROLE_NAMES.get(for_role[1], for_role[1])
            self._role_mapping(key, role, Rank.EXTRA_CONFIG if for_role[2] == "ExtraConfig" else Rank.ROLE_PARAMETERS)
        else:
            if variable == "overcloud_service_net_map":
                key.value = self._net_map(key)
            elif variable.startswith("overcloud_server_") and (found := re.search("Compute|Nova|Swift", key.name)):
                key.scope = Scope("group", "object_storage" if found[0] == "Swift" else "compute")
            self.heat.append(key)

    def _net_map(self, mapping: Key) -> dict[str, Any]:
        chosen: dict[str, Key] = {}
        for key in _children(mapping, mapping.scope, mapping.rank):
            if not (service := TRIPLEO_SERVICES.get(key.name)):
                key.settle(Status.UNMANAGED, "Another service's network")
            elif chosen.setdefault(service, key).value != key.value:
                key.lose_to(chosen[service])
            else:
                key.settle(Status.MAPPED, f"overcloud_service_net_map > {service}")
        return {service: key.value for service, key in chosen.items()}

    def _machines(self) -> None:
        # Heat does not merge this mapping across files.
        *earlier, last = sorted(self._node_data, key=lambda key: key.precedence)
        for key in earlier:
            key.lose_to(last)
        last.settle(Status.MAPPED, "overcloud_node_data, key by key")
        for machine in _children(last, SITE, Rank.EXTRA_CONFIG):
            try:
                scope = Scope("machine", str(UUID(machine.name)))
            except ValueError:
                raise machine.bad("is not a machine UUID") from None
            machine.settle(Status.MAPPED, str(scope))
            self.hiera += _children(machine, scope, Rank.EXTRA_CONFIG)


def keep_roles_apart(site: Site) -> None:
    """A custom role never had the stock role's settings, but its group would inherit them from its parent."""
    for group, parents in site.parents.items():
        scope = Scope("group", group)
        for parent in (Scope("group", name) for name in parents):
            comment = f"Not what the group {parent.name} has: that was only for TripleO's role of that name."
            for name, entry in site.variables[parent].items():
                wide = site.variables[SITE].get(name)
                was_for_the_role = entry.key and entry.key.source.scope != parent
                if was_for_the_role and (wide or name in PARAMETERS):
                    own = replace(wide, comment=comment) if wide else Entry(RoleDefault(), comment=comment)
                    site.variables[scope].setdefault(name, own)
            options = site.options[parent].values()
            if any(each.key and each.key.source.scope != parent for each in options) and not site.options[scope]:
                site.variables[scope][layer_of(scope)] = Entry({}, comment=comment)
