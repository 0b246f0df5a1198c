---
galaxy_info:
  author: The overcloud.fleet maintainers
  description: An SNMPv3 agent with one read-only user
  license: GPL-3.0-or-later
  min_ansible_version: "2.19"
  platforms:
    - name: Debian
      versions: [bookworm, trixie]
