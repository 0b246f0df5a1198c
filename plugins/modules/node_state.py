#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: node_state
short_description: Compare a node with its description, or converge it (private)
version_added: 0.1.0
description:
  - The roles of this collection use it. It is private, and may change in any release.
  - Its action describes the host from its variables. The description is never returned, as it holds secrets.
author:
  - The overcloud.fleet maintainers (!UNKNOWN)
options:
  phase:
    description: What to do. Only V(compare) runs in check mode.
    type: str
    required: true
    choices: [compare, offer, begin, apply, deployed, registered, release]
  description:
    description: The description, as JSON. The action sets it.
    type: str
  request:
    description: The run, and what it assumes of the node. The action sets it.
    type: dict
"""

EXAMPLES = r"""
- name: Compare the node with its description
  overcloud.fleet.node_state:
    phase: compare
"""

RETURN = r"""
differences:
  description: How the node departs from its description, with secrets masked.
  returned: success
  type: list
  elements: dict
"""

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._node.phases import run_phase


def main() -> None:
    phases = ["compare", "offer", "begin", "apply", "deployed", "registered", "release"]
    module = AnsibleModule(
        argument_spec={
            "phase": {"type": "str", "required": True, "choices": phases},
            # One string, so that it is kept out of the logs without masking any word of the result.
            "description": {"type": "str", "no_log": True},
            "request": {"type": "dict"},
        },
        supports_check_mode=True,
    )
    params = module.params
    module.exit_json(
        **run_phase(params["phase"], params["description"], params["request"], check_mode=module.check_mode)
    )


if __name__ == "__main__":
    main()
