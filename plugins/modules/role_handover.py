#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: role_handover
short_description: Tell whether the next role is certain to do this one's work too (private)
version_added: 0.1.0
description:
  - The roles of this collection use it. It is private, and may change in any release.
  - It reads the play's list of roles, and connects to no host.
author:
  - The overcloud.fleet maintainers (!UNKNOWN)
options:
  to:
    description: The roles that include this one's work.
    type: list
    elements: str
    required: true
"""

EXAMPLES = r"""
- name: See whether the next role applies this one too
  overcloud.fleet.role_handover:
    to: [overcloud.fleet.compute]
"""

RETURN = r"""
certain:
  description: Whether one of those roles comes next, with the same tags and no condition.
  returned: success
  type: bool
"""
