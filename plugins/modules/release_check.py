#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: release_check
short_description: Refuse a jump of releases that Nova does not support (private)
version_added: 0.1.0
description:
  - The roles of this collection use it. It is private, and may change in any release.
  - It reads what each host has and is offered, and connects to no host.
author:
  - The overcloud.fleet maintainers (!UNKNOWN)
"""

EXAMPLES = r"""
- name: Check the jump
  overcloud.fleet.release_check:
  run_once: true
"""
