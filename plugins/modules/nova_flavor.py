#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: nova_flavor
short_description: Manage Nova's flavors, one or many at a time
description:
  - Creates, changes and deletes flavors, with their extra specs and access lists. What a task does not mention is left
    alone.
  - Give one flavor's fields at the top level, or a list in O(flavors). The whole list is checked before any write.
  - Only the description, extra specs and access list of a flavor can change. Any other change is refused, unless
    O(allow_replace) is set.
version_added: 0.1.0
author: [The overcloud.fleet maintainers (!UNKNOWN)]
extends_documentation_fragment: [overcloud.fleet.api, overcloud.fleet.api.writes]
options:
  flavors:
    description:
      - Many flavors. An entry that does not set C(state), C(allow_replace), C(purge_extra_specs) or C(purge_projects)
        takes it from the top level.
    type: list
    elements: dict
    suboptions:
      <<: &fields
        name:
          description: The flavor's name.
          type: str
        id:
          description: Its ID. Without one, or with V(auto), a new flavor gets a UUID.
          type: str
          aliases: [flavorid]
        ram:
          description: Memory, in MiB. A new flavor needs it.
          type: int
        vcpus:
          description: Virtual CPUs. A new flavor needs them.
          type: int
        disk:
          description: The root disk, in GiB. A new flavor gets 0.
          type: int
        ephemeral:
          description: The ephemeral disk, in GiB. A new flavor gets 0.
          type: int
        swap:
          description: Swap, in MiB. A new flavor gets 0.
          type: int
        rxtx_factor:
          description: The bandwidth factor. A new flavor gets 1.0.
          type: float
        is_public:
          description: Whether every project may use it. A new flavor is public.
          type: bool
        description:
          description: One line of text. An empty one removes it.
          type: str
        extra_specs:
          description: Extra specs to set. V(null) removes one, and those that are not listed stay.
          type: dict
          aliases: [properties]
        projects:
          description: The projects, by name or ID, that may use a private flavor.
          type: list
          elements: str
      state: &state
        description: Whether the flavor should exist.
        type: str
        choices: [present, absent]
      allow_replace: &allow_replace
        description:
          - Delete and create the flavor where it cannot be changed in place. It keeps its ID, extra specs and access
            list, and is put back if that fails. Servers that use it keep their old size.
        type: bool
      purge_extra_specs: &purge_extra_specs
        description: Where C(extra_specs) is given, remove those that it does not list.
        type: bool
      purge_projects: &purge_projects
        description: Where C(projects) is given, end the access of those that it does not list.
        type: bool
  <<: *fields
  state: {<<: *state, default: present}
  allow_replace: {<<: *allow_replace, default: false}
  purge_extra_specs: {<<: *purge_extra_specs, default: false}
  purge_projects: {<<: *purge_projects, default: true}
  purge:
    description: Delete each flavor that is not in O(flavors), once all else has succeeded. An empty list is refused.
    type: bool
    default: false
"""

EXAMPLES = r"""
- name: Offer two flavors
  overcloud.fleet.nova_flavor:
    cloud: admin
    flavors:
      - {name: m1.small, ram: 2048, vcpus: 1, disk: 20, extra_specs: {"hw:cpu_policy": shared}}
      - {name: gpu, ram: 8192, vcpus: 4, disk: 40, is_public: false, projects: [blue]}

- name: Give one more memory, keeping its ID, specs and access
  overcloud.fleet.nova_flavor:
    cloud: admin
    name: gpu
    ram: 16384
    allow_replace: true
"""

RETURN = r"""
done:
  description: The steps that were made, or in check mode would be.
  returned: unless the task was refused before its first write
  type: list
  elements: str
not_done:
  description: The step that failed, and those that were not tried.
  returned: unless the task was refused before its first write
  type: list
  elements: str
problems:
  description: Each reason for which the task was refused before its first write.
  returned: when refused
  type: list
  elements: str
"""

from typing import Any

from ..module_utils._api.client import Client
from ..module_utils._api.errors import refuse
from ..module_utils._api.flavor_plan import plan_flavors
from ..module_utils._api.inputs import entries, one_or_many
from ..module_utils._api.reconcile import carry_out
from ..module_utils._api.task import api_module, run

FIELDS = {
    "name": {"type": "str"},
    "id": {"type": "str", "aliases": ["flavorid"]},
    "ram": {"type": "int"},
    "vcpus": {"type": "int"},
    "disk": {"type": "int"},
    "ephemeral": {"type": "int"},
    "swap": {"type": "int"},
    "rxtx_factor": {"type": "float"},
    "is_public": {"type": "bool"},
    "description": {"type": "str"},
    "extra_specs": {"type": "dict", "aliases": ["properties"]},
    "projects": {"type": "list", "elements": "str"},
}
SETTINGS: dict[str, Any] = {
    "state": ({"type": "str", "choices": ["present", "absent"]}, "present"),
    "allow_replace": ({"type": "bool"}, False),
    "purge_extra_specs": ({"type": "bool"}, False),
    "purge_projects": ({"type": "bool"}, True),
}


def main() -> None:
    options = {**one_or_many("flavors", FIELDS, SETTINGS), "purge": {"type": "bool", "default": False}}
    module = api_module(options, required_one_of=[("name", "flavors")])
    params = module.params

    def reconcile(client: Client) -> dict[str, Any]:
        if params["purge"] and params["flavors"] is None:
            refuse(["purge deletes every other flavor, so it needs a list in flavors. Did you mean purge_extra_specs?"])
        plan = plan_flavors(client, entries(params, "flavors", FIELDS, SETTINGS), params["purge"])
        return carry_out(plan, module.check_mode)

    run(module, reconcile)


if __name__ == "__main__":
    main()
