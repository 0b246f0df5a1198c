#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: node_server
short_description: Keep the Nova server that a node is (private)
version_added: 0.1.0
description:
  - Playbook C(provision) uses it. It is private, and may change in any release.
  - It calls the server modules of the collection C(openstack.cloud), and keeps user data and credentials out of logs.
requirements:
  - openstack.cloud 2.0 or later
author:
  - The overcloud.fleet maintainers (!UNKNOWN)
options:
  phase:
    description: What to do. V(survey) and V(record) run once for all hosts.
    type: str
    required: true
    choices: [survey, converge, record]
"""

EXAMPLES = r"""
- name: List the servers
  overcloud.fleet.node_server:
    phase: survey
  delegate_to: localhost
  run_once: true
"""
