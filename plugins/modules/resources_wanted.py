#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: resources_wanted
short_description: Read the flavors, aggregates and services that the inventory asks for (private)
version_added: 0.1.0
author: [The overcloud.fleet maintainers (!UNKNOWN)]
description:
  - Private to the role C(resources). It reads variables, and connects to no host.
options:
  registered:
    description:
      - The names of Nova's compute hosts. With them it returns the aggregates, which takes every compute's variables.
        Without them it returns everything else.
    type: list
    elements: str
"""

EXAMPLES = r"""
- name: Read what the inventory asks for
  overcloud.fleet.resources_wanted:
  run_once: true
"""
