#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: deployment_script
short_description: Run the script of one of the site's deployments (private)
version_added: 0.1.0
description:
  - The roles of this collection use it. It is private, and may change in any release.
  - Its action reads the deployment from C(overcloud_deployments), so that no input is ever a task's argument.
author:
  - The overcloud.fleet maintainers (!UNKNOWN)
options:
  name:
    description: The deployment.
    type: str
    required: true
  action:
    description: Why it runs.
    type: str
    required: true
    choices: [CREATE, UPDATE]
  request:
    description: The script and what it is given, as JSON. The action sets it.
    type: str
"""

EXAMPLES = r"""
- name: Run a script
  overcloud.fleet.deployment_script:
    name: bond
    action: CREATE
"""

RETURN = r"""
status_code:
  description: The script's exit status, or minus the number of the signal that ended it.
  returned: always
  type: int
stdout:
  description: The last 64 KiB of its output, with secrets masked.
  returned: always
  type: str
stderr:
  description: The last 64 KiB of its error output, with secrets masked.
  returned: always
  type: str
"""

import json

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._node.script import run_script


def main() -> None:
    module = AnsibleModule(
        argument_spec={
            "name": {"type": "str", "required": True},
            "action": {"type": "str", "required": True, "choices": ["CREATE", "UPDATE"]},
            # One string, so that it is kept out of the logs without masking any word of the result.
            "request": {"type": "str", "no_log": True},
        }
    )
    params = module.params
    request = {**json.loads(params["request"]), "name": params["name"], "action": params["action"]}
    module.exit_json(**run_script(request, module.tmpdir))


if __name__ == "__main__":
    main()
