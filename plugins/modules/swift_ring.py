#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: swift_ring
short_description: Keep a Swift ring and its builder
version_added: 0.1.0
description:
  - Makes a builder match a list of devices, rebalances it when that is called for, and writes its ring.
  - A device leaves the ring only through O(devices[].state=absent). One that the list does not name stays.
  - Moves that O(min_part_hours) holds back are reported as pending, and a later run makes them.
  - It fails if the ring exists without its builder, or is newer than the builder.
  - It works on one host. The role C(overcloud.fleet.swift_storage) also brings the rings to every node.
author:
  - The overcloud.fleet maintainers (!UNKNOWN)
requirements:
  - swift
attributes:
  check_mode:
    description: Says what would change, and how much data would move.
    support: full
  diff_mode:
    description: Lists the changes.
    support: full
options:
  path:
    description: The builder file, whose name ends in C(.builder). The ring is written beside it, as C(NAME.ring.gz).
    type: path
    required: true
  part_power:
    description: The ring has 2 to this power partitions, from 1 to 24. A change is refused.
    type: int
    required: true
  replicas:
    description: How many copies of each partition there are.
    type: float
    default: 3
  allow_fewer_replicas:
    description: Whether O(replicas) may be lower than the ring has it, which deletes copies.
    type: bool
    default: false
  min_part_hours:
    description: The hours for which a partition that has moved stays put.
    type: int
    default: 1
  devices:
    description: The devices. A field that is left out stays as the builder has it.
    type: list
    elements: dict
    required: true
    suboptions:
      ip:
        description: The server's address or name.
        type: str
        required: true
      device:
        description: The name of the device's mount point, such as C(d1) for C(/srv/node/d1).
        type: str
        required: true
      port:
        description: The server's port. A new device needs it.
        type: int
      region:
        description: The region. A new device gets 1.
        type: int
      zone:
        description: The zone. A new device gets 1.
        type: int
      weight:
        description: The device's share of the partitions. A new device gets 100, and 0 drains it.
        type: float
      replication_ip:
        description: The address that replicators use. A new device gets O(devices[].ip).
        type: str
      replication_port:
        description: The port that replicators use. A new device gets O(devices[].port).
        type: int
      host:
        description:
          - A lasting name for the server, with which the device keeps its partitions when the address changes.
          - It is stored in the device's C(meta) field, unless that holds something else.
        type: str
      state:
        description:
          - V(absent) removes the device at once, as suits one that has failed. Drain a working one first.
          - Removing every replica of a partition is refused.
        type: str
        choices: [present, absent]
        default: present
"""

EXAMPLES = r"""
- name: Keep the object ring
  overcloud.fleet.swift_ring:
    path: /var/lib/overcloud/rings/object.builder
    part_power: 10
    replicas: 3
    min_part_hours: 1
    devices:
      - {region: 1, zone: 1, ip: 192.0.2.21, port: 6200, device: d1, weight: 100}
      - {region: 1, zone: 2, ip: 192.0.2.22, port: 6200, device: d1, weight: 100}
      - {region: 1, zone: 3, ip: 192.0.2.23, port: 6200, device: d1, weight: 100}
      - {ip: 192.0.2.24, device: d1, state: absent}
"""

RETURN = r"""
changes:
  description: What changed in the builder, in words.
  returned: success
  type: list
  elements: str
  sample: ["192.0.2.24/d1: removed"]
rebalanced:
  description: Whether the ring was rebalanced.
  returned: success
  type: bool
moved:
  description: How many replicas of partitions got another device. It is 0 for a new ring.
  returned: success
  type: int
moved_percent:
  description: The same as a share of all replicas, and so of the stored data.
  returned: success
  type: float
pending:
  description: About how many moves are left for later runs.
  returned: success
  type: int
pending_seconds:
  description: How long those have to wait.
  returned: success
  type: int
unlisted:
  description: The ring's devices that O(devices) does not name.
  returned: success
  type: list
  elements: str
balance:
  description: By how many percent the worst device departs from its share.
  returned: success
  type: float
dispersion:
  description: The percentage of replicas that are closer together than the regions, zones and servers would allow.
  returned: success
  type: float
ring_path:
  description: The ring file.
  returned: success
  type: str
"""

from contextlib import nullcontext
from pathlib import Path
from typing import Any

from ansible.module_utils.basic import AnsibleModule, missing_required_lib

from ..module_utils._config.errors import ConfigError
from ..module_utils._config.files import locked, write_atomically
from ..module_utils._swift.devices import Device
from ..module_utils._swift.ring import HAS_SWIFT, Ring
from ..module_utils._swift.shape import Shape
from ..module_utils._swift.store import RingError

_DEVICE: dict[str, Any] = {
    "ip": {"type": "str", "required": True},
    "device": {"type": "str", "required": True},
    "port": {"type": "int"},
    "region": {"type": "int"},
    "zone": {"type": "int"},
    "weight": {"type": "float"},
    "replication_ip": {"type": "str"},
    "replication_port": {"type": "int"},
    "host": {"type": "str"},
    "state": {"type": "str", "choices": ["present", "absent"], "default": "present"},
}


def _keep(module: AnsibleModule, path: Path) -> dict[str, Any]:
    given = module.params
    shape = Shape(given["part_power"], given["replicas"], given["min_part_hours"], given["allow_fewer_replicas"])
    ring = Ring(path, path.with_suffix(".ring.gz"), shape)
    outcome = ring.reconcile([Device(**device) for device in given["devices"]])
    files = ring.new_files()
    for target, data in () if module.check_mode else files.items():
        write_atomically(str(target), data, mode=None if target.exists() else 0o644)
    for note in outcome.notes():
        module.warn(f"{path.name}: {note}.")
    result = {**vars(outcome), "changed": bool(files), "ring_path": str(ring.ring_path)}
    return {**result, "diff": {"prepared": "\n".join(outcome.summary())}} if module._diff else result


def main() -> None:
    module = AnsibleModule(
        {
            "path": {"type": "path", "required": True},
            "part_power": {"type": "int", "required": True},
            "replicas": {"type": "float", "default": 3},
            "allow_fewer_replicas": {"type": "bool", "default": False},
            "min_part_hours": {"type": "int", "default": 1},
            "devices": {"type": "list", "elements": "dict", "required": True, "options": _DEVICE},
        },
        supports_check_mode=True,
    )
    path = Path(module.params["path"]).absolute()
    if path.suffix != ".builder":
        module.fail_json(msg=f"path must name a builder file, which ends in .builder, and not {path.name}")
    if not HAS_SWIFT:
        module.fail_json(msg=missing_required_lib("swift"))
    try:
        if not module.check_mode:
            path.parent.mkdir(parents=True, exist_ok=True)
        with nullcontext() if module.check_mode else locked(str(path)):
            result = _keep(module, path)
    except (RingError, ConfigError, OSError) as error:
        module.fail_json(msg=str(error))
    # Ansible would send every device back as part of the invocation, which takes longer than comparing them.
    module.exit_json(**result, invocation={"module_args": {**module.params, "devices": "(left out)"}})


if __name__ == "__main__":
    main()
