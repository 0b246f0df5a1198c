#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: fleet_survey
short_description: Gather, once, what every node needs to know of the others (private)
version_added: 0.1.0
description:
  - The roles of this collection use it. It is private, and may change in any release.
  - It reads the whole inventory, whatever the limit.
author:
  - The overcloud.fleet maintainers (!UNKNOWN)
options:
  roles:
    description: The roles that are being applied. Unset, each host has those of its groups.
    type: list
    elements: str
  read_removed:
    description: Ask the task's delegate, a controller, which hosts were removed. Else no host is contacted.
    type: bool
    default: false
"""

EXAMPLES = r"""
- name: Survey the fleet
  overcloud.fleet.fleet_survey:
  run_once: true
"""
