---
galaxy_info:
  author: The overcloud.fleet maintainers
  description: Private. Drains compute hosts, and removes them from the cloud
  license: GPL-3.0-or-later
  min_ansible_version: "2.19"
  platforms:
    - name: Debian
      versions: [bookworm, trixie]
dependencies:
  - role: overcloud.fleet.api_access
