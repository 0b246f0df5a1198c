#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: nova_aggregate_info
short_description: List Nova's host aggregates
description:
  - Lists aggregates, with their zone, metadata and hosts.
version_added: 0.1.0
author: [The overcloud.fleet maintainers (!UNKNOWN)]
extends_documentation_fragment: [overcloud.fleet.api]
options:
  name:
    description: Only the aggregates with these names.
    type: list
    elements: str
  host:
    description: Only the aggregates that hold one of these hosts.
    type: list
    elements: str
"""

EXAMPLES = r"""
- name: Find a host's aggregates
  overcloud.fleet.nova_aggregate_info:
    cloud: admin
    host: c1
  register: found
"""

RETURN = r"""
aggregates:
  description: The aggregates, by name.
  returned: success
  type: list
  elements: dict
  sample:
    - {name: rack1, id: 1, uuid: 6ba28ba7-f29b-45cc-a30b-6e3a40c2fb14, availability_zone: az1, metadata: {ssd: "true"},
       hosts: [c1, c2]}
"""

from typing import Any

from ..module_utils._api.aggregates import list_aggregates
from ..module_utils._api.client import Client
from ..module_utils._api.inputs import selected
from ..module_utils._api.task import api_module, run


def main() -> None:
    module = api_module({"name": {"type": "list", "elements": "str"}, "host": {"type": "list", "elements": "str"}})

    def read(client: Client) -> dict[str, Any]:
        aggregates = [
            {"name": aggregate.name, "id": aggregate.id, "uuid": aggregate.uuid, **aggregate.shown()}
            for aggregate in sorted(list_aggregates(client), key=lambda aggregate: aggregate.name)
            if selected(module.params["name"], aggregate.name) and selected(module.params["host"], *aggregate.hosts)
        ]
        return {"aggregates": aggregates}

    run(module, read)


if __name__ == "__main__":
    main()
