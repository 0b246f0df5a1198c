#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: retire_targets
short_description: Check the hosts that a drain or a removal names (private)
version_added: 0.1.0
author: [The overcloud.fleet maintainers (!UNKNOWN)]
description:
  - Private to the role C(retire). It returns each host's name and state in Nova, and connects to no host.
options:
  variables:
    description: The variables that can name the hosts. Exactly one must be set.
    type: list
    elements: str
    required: true
  services:
    description: Nova's compute services.
    type: list
    elements: dict
    required: true
  removing:
    description: Whether the hosts are to be removed.
    type: bool
    default: false
"""

EXAMPLES = r"""
- name: Check the named hosts
  overcloud.fleet.retire_targets:
    variables: [overcloud_remove]
    services: "{{ found.services }}"
    removing: true
  run_once: true
"""
