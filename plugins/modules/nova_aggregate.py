#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: nova_aggregate
short_description: Manage Nova's host aggregates, one or many at a time
description:
  - Creates, changes and deletes aggregates, with their zone, metadata and hosts. What a task does not mention is left
    alone.
  - Give one aggregate's fields at the top level, or a list in O(aggregates). The whole list is checked before the first
    write, and hosts move between its aggregates and zones in an order that Nova accepts.
  - A change of zone for a host that has instances is refused, also where Nova would allow it.
version_added: 0.1.0
author: [The overcloud.fleet maintainers (!UNKNOWN)]
extends_documentation_fragment: [overcloud.fleet.api, overcloud.fleet.api.writes]
options:
  aggregates:
    description:
      - Many aggregates. An entry that does not set C(state), C(purge_hosts), C(purge_metadata) or C(filter_hosts) takes
        it from the top level.
    type: list
    elements: dict
    suboptions:
      <<: &fields
        name:
          description: The aggregate's name.
          type: str
        availability_zone:
          description: Its zone. Nova can change a zone, but not unset it.
          type: str
        metadata:
          description: Its metadata. V(null) removes a key.
          type: dict
        hosts:
          description: Its hosts, by the names under which their compute services registered.
          type: list
          elements: str
      state: &state
        description: Whether the aggregate should exist. V(absent) takes its hosts out first.
        type: str
        choices: [present, absent]
      purge_hosts: &purge_hosts
        description: Where C(hosts) is given, take out the hosts that it does not list. V(false) only adds.
        type: bool
      purge_metadata: &purge_metadata
        description: Where C(metadata) is given, remove the keys that it does not list. V(false) only sets.
        type: bool
      filter_hosts: &filter_hosts
        description: Skip hosts that have not registered, with a warning, instead of failing.
        type: bool
  <<: *fields
  state: {<<: *state, default: present}
  purge_hosts: {<<: *purge_hosts, default: true}
  purge_metadata: {<<: *purge_metadata, default: true}
  filter_hosts: {<<: *filter_hosts, default: false}
"""

EXAMPLES = r"""
- name: Lay out two racks
  overcloud.fleet.nova_aggregate:
    cloud: admin
    aggregates:
      - {name: rack1, availability_zone: az1, hosts: [c1, c2], metadata: {ssd: "true"}}
      - {name: rack2, availability_zone: az2, hosts: [c3]}

- name: Add a host, and keep the others
  overcloud.fleet.nova_aggregate:
    cloud: admin
    name: rack2
    hosts: [c4]
    purge_hosts: false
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

from ..module_utils._api.aggregates import plan_aggregates
from ..module_utils._api.client import Client
from ..module_utils._api.inputs import entries, one_or_many
from ..module_utils._api.reconcile import carry_out
from ..module_utils._api.task import api_module, run

FIELDS = {
    "name": {"type": "str"},
    "availability_zone": {"type": "str"},
    "metadata": {"type": "dict"},
    "hosts": {"type": "list", "elements": "str"},
}
SETTINGS: dict[str, Any] = {
    "state": ({"type": "str", "choices": ["present", "absent"]}, "present"),
    "purge_hosts": ({"type": "bool"}, True),
    "purge_metadata": ({"type": "bool"}, True),
    "filter_hosts": ({"type": "bool"}, False),
}


def main() -> None:
    module = api_module(one_or_many("aggregates", FIELDS, SETTINGS), required_one_of=[("name", "aggregates")])

    def reconcile(client: Client) -> dict[str, Any]:
        plan = plan_aggregates(client, entries(module.params, "aggregates", FIELDS, SETTINGS))
        return carry_out(plan, module.check_mode)

    run(module, reconcile)


if __name__ == "__main__":
    main()
