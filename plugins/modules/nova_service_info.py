#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: nova_service_info
short_description: List Nova's services
description:
  - Lists the services that have registered with Nova. The API services never do.
version_added: 0.1.0
author: [The overcloud.fleet maintainers (!UNKNOWN)]
extends_documentation_fragment: [overcloud.fleet.api]
options:
  host:
    description: Only the services of these hosts.
    type: list
    elements: str
    aliases: [hosts, name]
  service_name:
    description: Only these services, such as V(nova-compute).
    type: list
    elements: str
    aliases: [binary]
"""

EXAMPLES = r"""
- name: List the computes
  overcloud.fleet.nova_service_info:
    cloud: admin
    service_name: nova-compute
  register: found
"""

RETURN = r"""
services:
  description:
    - The services, by host. One in a cell that is down has the C(status) V(UNKNOWN) and the C(state) V(unknown), gives
      a warning, and has nothing else but its host and binary.
  returned: success
  type: list
  elements: dict
  sample:
    - {id: 6ba28ba7-f29b-45cc-a30b-6e3a40c2fb14, host: c1, binary: nova-compute, zone: az1, status: enabled, state: up,
       disabled_reason: null, forced_down: false, updated_at: "2026-01-04T10:00:00.000000"}
"""

from typing import Any

from ..module_utils._api.client import Client
from ..module_utils._api.hosts import in_down_cell, list_services
from ..module_utils._api.inputs import selected
from ..module_utils._api.task import api_module, run


def main() -> None:
    module = api_module(
        {
            "host": {"type": "list", "elements": "str", "aliases": ["hosts", "name"]},
            "service_name": {"type": "list", "elements": "str", "aliases": ["binary"]},
        }
    )
    hosts, binaries = module.params["host"], module.params["service_name"]

    def read(client: Client) -> dict[str, Any]:
        services = [
            {"state": "unknown", **service}
            for service in sorted(list_services(client), key=lambda service: (service["host"], service["binary"]))
            if selected(hosts, service["host"]) and selected(binaries, service["binary"])
        ]
        if unknown := [service["host"] for service in services if in_down_cell(service)]:
            client.warn(f"A cell is down, so the state of {', '.join(unknown)} is unknown.")
        return {"services": services}

    run(module, read)


if __name__ == "__main__":
    main()
