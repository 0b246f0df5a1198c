#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: nova_drain
short_description: Move every server off a compute host
description:
  - Disables the host's compute service, live-migrates its running and paused servers, cold-migrates and confirms its
    stopped ones, and proves that no server or open migration is left. The scheduler picks the destinations.
  - A server that cannot move does not hold up the others. The task then fails, and names each such server and why.
  - The host stays disabled. M(overcloud.fleet.nova_service) puts it back in service.
version_added: 0.1.0
author: [The overcloud.fleet maintainers (!UNKNOWN)]
extends_documentation_fragment: [overcloud.fleet.api, overcloud.fleet.api.writes]
options:
  host:
    description: The host, by the exact name under which it registered.
    type: str
    required: true
  disabled_reason:
    description: Why the host is disabled. A host that is disabled already keeps the reason that it has.
    type: str
    default: Drained
  max_parallel:
    description: How many servers move at once.
    type: int
    default: 2
  migration_timeout:
    description: Seconds to wait for each server. One that takes longer is left to go on, and no further move starts.
    type: int
    default: 3600
  evacuate:
    description:
      - If Nova shows the host as down, rebuild its servers elsewhere. B(What is on their local disks is lost.) Nova
        does not fence the host, so power it off first. It has no effect on a host that is up.
    type: bool
    default: false
  servers:
    description: Move only the servers with these IDs, and do not ask that the host ends up empty.
    type: list
    elements: str
"""

EXAMPLES = r"""
- name: Empty a host
  overcloud.fleet.nova_drain:
    cloud: admin
    host: c1
    disabled_reason: Replacing a power supply
    max_parallel: 4
"""

RETURN = r"""
moved:
  description: The servers that left the host, or in check mode would be asked to.
  returned: if the host is known
  type: list
  elements: dict
  sample: [{id: 6ba28ba7-f29b-45cc-a30b-6e3a40c2fb14, name: web1, method: live migration, to: c2}]
stuck:
  description: The servers that could not move.
  returned: if the host is known
  type: list
  elements: dict
  sample: [{id: 6ba28ba7-f29b-45cc-a30b-6e3a40c2fb14, name: db1, reason: "its live migration failed: NoValidHost"}]
empty:
  description: Whether the host was found to hold no server.
  returned: if the host is known
  type: bool
"""

from typing import Any

from ..module_utils._api.client import Client
from ..module_utils._api.drain import Drain
from ..module_utils._api.errors import refuse
from ..module_utils._api.task import api_module, run


def main() -> None:
    module = api_module(
        {
            "host": {"type": "str", "required": True},
            "disabled_reason": {"type": "str", "default": "Drained"},
            "max_parallel": {"type": "int", "default": 2},
            "migration_timeout": {"type": "int", "default": 3600},
            "evacuate": {"type": "bool", "default": False},
            "servers": {"type": "list", "elements": "str"},
        }
    )
    params = module.params

    def drain(client: Client) -> dict[str, Any]:
        refuse([f"{name} must be at least 1." for name in ("max_parallel", "migration_timeout") if params[name] < 1])
        return Drain(
            client,
            params["host"],
            reason=params["disabled_reason"],
            parallel=params["max_parallel"],
            timeout=params["migration_timeout"],
            evacuate=params["evacuate"],
        ).run(params["servers"], module.check_mode)

    run(module, drain)


if __name__ == "__main__":
    main()
