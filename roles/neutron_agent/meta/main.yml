---
galaxy_info:
  author: The overcloud.fleet maintainers
  description: Open vSwitch and Neutron's agents on a compute node
  license: GPL-3.0-or-later
  min_ansible_version: "2.19"
  platforms:
    - name: Debian
      versions: [bookworm, trixie]
