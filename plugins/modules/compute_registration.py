#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: compute_registration
short_description: Wait for new compute hosts and map them to their cell (private)
description:
  - Private to this collection's roles. Runs on a controller, as root, with the credentials in C([keystone_authtoken]).
  - Returns at once if every host is mapped. Otherwise it waits until they have registered, or the time is up, and runs
    C(nova-manage cell_v2 discover_hosts). A host that does not make it is returned, and does not fail the task.
version_added: 0.1.0
author: [The overcloud.fleet maintainers (!UNKNOWN)]
options:
  hosts:
    description: The hosts, by the names that they have in Nova.
    type: list
    elements: str
    required: true
  timeout:
    description: Seconds to wait for them.
    type: int
    default: 120
attributes:
  check_mode:
    description: Tells which hosts could be mapped now, without waiting.
    support: full
"""

EXAMPLES = r"""
- name: Map the new computes
  overcloud.fleet.compute_registration:
    hosts: [compute1, compute2]
"""

RETURN = r"""
discovered:
  description: The hosts that this task mapped.
  returned: success
  type: list
  elements: str
missing:
  description: The hosts that are still not mapped.
  returned: success
  type: list
  elements: str
"""

from ansible.module_utils.basic import AnsibleModule

from ..module_utils._api.errors import Failure
from ..module_utils._api.registration import register
from ..module_utils._api.task import run


def main() -> None:
    options = {
        "hosts": {"type": "list", "elements": "str", "required": True},
        "timeout": {"type": "int", "default": 120},
    }
    module = AnsibleModule(options, supports_check_mode=True)

    def discover() -> None:
        # As root, nova-manage would leave log files that Nova cannot open.
        runuser = module.get_bin_path("runuser", required=True)
        command = [runuser, "-u", "nova", "--", "nova-manage", "cell_v2", "discover_hosts"]
        status, output, errors = module.run_command(command, cwd="/")
        if status:
            last_line = (output.strip() or errors.strip()).rpartition("\n")[2]
            raise Failure(f"nova-manage cell_v2 discover_hosts ended with status {status}: {last_line}")

    hosts, timeout = module.params["hosts"], module.params["timeout"]
    run(module, lambda client: register(client, hosts, timeout, discover, module.check_mode), as_service=True)


if __name__ == "__main__":
    main()
