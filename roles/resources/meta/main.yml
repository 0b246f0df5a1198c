---
galaxy_info:
  author: The overcloud.fleet maintainers
  description: Private. Applies the inventory's flavors, aggregates and absent services
  license: GPL-3.0-or-later
  min_ansible_version: "2.19"
  platforms:
    - name: Debian
      versions: [bookworm, trixie]
dependencies:
  - role: overcloud.fleet.api_access
