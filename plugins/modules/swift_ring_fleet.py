#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: swift_ring_fleet
short_description: Keep one set of Swift rings on all nodes (private)
version_added: 0.1.0
description:
  - The roles of this collection use it. It is private, and may change in any release.
author:
  - The overcloud.fleet maintainers (!UNKNOWN)
options:
  phase:
    description: The step to take. V(wish), V(plan) and V(choose) connect to no host.
    type: str
    required: true
    choices: [wish, plan, inspect, choose, build, install]
  node:
    description: The node that the task is delegated to.
    type: str
  request:
    description: What the action passes to the node, as JSON.
    type: str
"""

EXAMPLES = r"""
- name: Say what this host wants of the rings
  overcloud.fleet.swift_ring_fleet:
    phase: wish
"""

import json

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._config.errors import ConfigError
from ..module_utils._swift import fleet
from ..module_utils._swift.store import RingError


def main() -> None:
    module = AnsibleModule(
        {
            "phase": {
                "type": "str",
                "required": True,
                "choices": ["wish", "plan", "inspect", "choose", "build", "install"],
            },
            "node": {"type": "str"},
            # No secret, but whole rings, which do not belong in the syslog.
            "request": {"type": "str", "no_log": True},
        },
        supports_check_mode=True,
    )
    phase = module.params["phase"]
    try:
        if phase == "inspect":
            module.exit_json(holds=fleet.inspect())
        request = json.loads(module.params["request"])
        if phase == "build":
            module.exit_json(**fleet.build(request, check_mode=module.check_mode))
        fleet.install(request)
        module.exit_json()
    except (RingError, ConfigError, OSError) as error:
        module.fail_json(msg=str(error))


if __name__ == "__main__":
    main()
