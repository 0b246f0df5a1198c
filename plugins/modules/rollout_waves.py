#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: rollout_waves
short_description: Decide the order in which nodes are changed (private)
version_added: 0.1.0
description:
  - The roles of this collection use it. It is private, and may change in any release.
  - It reads each host's comparison, and connects to no host.
author:
  - The overcloud.fleet maintainers (!UNKNOWN)
options:
  hosts:
    description: The hosts that were compared.
    type: list
    elements: str
    required: true
"""

EXAMPLES = r"""
- name: Order the work
  overcloud.fleet.rollout_waves:
    hosts: "{{ ansible_play_batch }}"
  run_once: true
"""
