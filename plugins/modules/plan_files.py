#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: plan_files
short_description: Write the hosts' plans (private)
version_added: 0.1.0
description:
  - The roles of this collection use it. It is private, and may change in any release.
  - It writes under C(overcloud_plan_dir) on the control machine, and connects to no host.
author:
  - The overcloud.fleet maintainers (!UNKNOWN)
options:
  roles:
    description: The roles in question. Without any, each host has those of its groups.
    type: list
    elements: str
"""

EXAMPLES = r"""
- name: Write the hosts' plans
  overcloud.fleet.plan_files:
    roles: [compute]
  run_once: true
"""
