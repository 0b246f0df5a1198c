#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: node_plan
short_description: Describe a host for a plan (private)
version_added: 0.1.0
description:
  - The roles of this collection use it. It is private, and may change in any release.
  - It connects to no host, and its result holds no secret.
author:
  - The overcloud.fleet maintainers (!UNKNOWN)
options:
  roles:
    description: The roles in question. Without any, each host has those of its groups.
    type: list
    elements: str
"""

EXAMPLES = r"""
- name: Describe a host for a plan
  overcloud.fleet.node_plan:
    roles: [compute]
  register: converge_plan
"""
