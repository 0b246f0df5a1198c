#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: compute_retirement
short_description: Clear what a removed compute host leaves in the cloud (private)
description:
  - Private to the playbook C(remove_compute). Deletes a host's Neutron agents and, once its compute service is gone,
    any resource provider or aggregate membership that is left. Confirms that none comes back.
version_added: 0.1.0
author: [The overcloud.fleet maintainers (!UNKNOWN)]
extends_documentation_fragment: [overcloud.fleet.api, overcloud.fleet.api.writes]
options:
  host:
    description: The name that the host had in Nova.
    type: str
    required: true
  providers:
    description: The UUIDs of its leftover providers. Those named after the host are found anyway.
    type: list
    elements: str
    default: []
"""

EXAMPLES = r"""
- name: Clear what is left of compute7
  overcloud.fleet.compute_retirement:
    cloud: admin
    host: compute7
"""

RETURN = r"""
registered:
  description: Whether Nova still has the host's compute service.
  returned: success
  type: bool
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

from ..module_utils._api.retirement import retire
from ..module_utils._api.task import api_module, run


def main() -> None:
    module = api_module(
        {"host": {"type": "str", "required": True}, "providers": {"type": "list", "elements": "str", "default": []}}
    )
    run(module, lambda client: retire(client, module.params["host"], module.params["providers"], module.check_mode))


if __name__ == "__main__":
    main()
