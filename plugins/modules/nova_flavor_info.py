#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: nova_flavor_info
short_description: List Nova's flavors
description:
  - Lists public and private flavors, with their extra specs and access lists. It needs an admin, since Nova shows
    anyone else only a part of them.
version_added: 0.1.0
author: [The overcloud.fleet maintainers (!UNKNOWN)]
extends_documentation_fragment: [overcloud.fleet.api]
options:
  name:
    description: Only the flavors with these names or IDs.
    type: list
    elements: str
"""

EXAMPLES = r"""
- name: Read one flavor
  overcloud.fleet.nova_flavor_info:
    cloud: admin
    name: m1.small
  register: found
"""

RETURN = r"""
flavors:
  description: The flavors, by name. Each is a valid entry for M(overcloud.fleet.nova_flavor), with projects as IDs.
  returned: success
  type: list
  elements: dict
  sample:
    - {name: m1.small, id: "2", ram: 2048, vcpus: 1, disk: 20, ephemeral: 0, swap: 0, rxtx_factor: 1.0, is_public: true,
       description: null, extra_specs: {"hw:cpu_policy": shared}, projects: []}
"""

from dataclasses import asdict
from typing import Any

from ..module_utils._api.client import Client
from ..module_utils._api.flavors import list_flavors, read_access
from ..module_utils._api.inputs import selected
from ..module_utils._api.task import api_module, run


def main() -> None:
    module = api_module({"name": {"type": "list", "elements": "str"}})

    def read(client: Client) -> dict[str, Any]:
        flavors = [flavor for flavor in list_flavors(client) if selected(module.params["name"], flavor.name, flavor.id)]
        read_access(client, flavors)
        return {"flavors": [asdict(flavor) for flavor in sorted(flavors, key=lambda flavor: flavor.name)]}

    run(module, read)


if __name__ == "__main__":
    main()
