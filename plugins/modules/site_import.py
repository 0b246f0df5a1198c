#!/usr/bin/python
# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: site_import
short_description: Import hiera data, TripleO environments or a nova.conf (private)
version_added: 0.1.0
description:
  - The playbook C(overcloud.fleet.import_site) uses it. It is private, and may change in any release.
  - It reads C(overcloud_import_files) and writes under C(overcloud_import_dir), both on the control machine.
author:
  - The overcloud.fleet maintainers (!UNKNOWN)
"""

EXAMPLES = r"""
- name: Import the site
  overcloud.fleet.site_import:
  vars:
    overcloud_import_files: [hieradata/common.yaml]
"""
