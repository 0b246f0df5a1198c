#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: nova_service
short_description: Enable, disable, force down or delete Nova's services
description:
  - Acts on the services of one host or many. A service registers itself when it starts, so a missing one cannot be
    created, and V(present) only warns of it.
  - A deletion is refused while the service is up, has instances, or is in a cell that is down. The whole list is
    checked before the first write.
version_added: 0.1.0
author: [The overcloud.fleet maintainers (!UNKNOWN)]
extends_documentation_fragment: [overcloud.fleet.api, overcloud.fleet.api.writes]
options:
  services:
    description:
      - For hosts that need different settings. An entry that does not set C(state) or C(force) takes it from the
        top level.
    type: list
    elements: dict
    suboptions:
      <<: &fields
        host:
          description: The host or hosts, by the exact names under which they registered.
          type: list
          elements: str
          aliases: [hosts, name]
        service_name:
          description: The services, such as V(nova-compute) or V(nova-conductor). The default is all that the host has.
          type: list
          elements: str
          aliases: [binary]
        status:
          description: Whether the scheduler may put servers on the host. It applies to C(nova-compute) only.
          type: str
          choices: [enabled, disabled]
        disabled_reason:
          description: Why the host is disabled.
          type: str
        forced_down:
          description:
            - Tell Nova that C(nova-compute) is down, without waiting for it to notice. Set it only for a host that is
              powered off or fenced.
          type: bool
      state: &state
        description: V(absent) deletes the services.
        type: str
        choices: [present, absent]
      force: &force
        description: Delete a service that Nova still shows as up. One that has instances is refused even so.
        type: bool
  <<: *fields
  state: {<<: *state, default: present}
  force: {<<: *force, default: false}
"""

EXAMPLES = r"""
- name: Keep new servers off two hosts
  overcloud.fleet.nova_service:
    cloud: admin
    host: [c1, c2]
    status: disabled
    disabled_reason: Firmware update

- name: Forget a host that is gone
  overcloud.fleet.nova_service:
    cloud: admin
    host: c1
    service_name: [nova-compute]
    state: absent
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
leftover_providers:
  description: The resource providers that Placement still has for deleted compute services. Each also gives a warning.
  returned: unless the task was refused before its first write
  type: list
  elements: dict
  sample: [{name: c1, uuid: 6ba28ba7-f29b-45cc-a30b-6e3a40c2fb14}]
"""

from typing import Any

from ..module_utils._api.client import Client
from ..module_utils._api.inputs import entries, one_or_many
from ..module_utils._api.services import reconcile_services
from ..module_utils._api.task import api_module, run

FIELDS = {
    "host": {"type": "list", "elements": "str", "aliases": ["hosts", "name"]},
    "service_name": {"type": "list", "elements": "str", "aliases": ["binary"]},
    "status": {"type": "str", "choices": ["enabled", "disabled"]},
    "disabled_reason": {"type": "str"},
    "forced_down": {"type": "bool"},
}
SETTINGS: dict[str, Any] = {
    "state": ({"type": "str", "choices": ["present", "absent"]}, "present"),
    "force": ({"type": "bool"}, False),
}


def main() -> None:
    module = api_module(one_or_many("services", FIELDS, SETTINGS), required_one_of=[("host", "services")])

    def reconcile(client: Client) -> dict[str, Any]:
        return reconcile_services(client, entries(module.params, "services", FIELDS, SETTINGS), module.check_mode)

    run(module, reconcile)


if __name__ == "__main__":
    main()
