---
galaxy_info:
  author: The overcloud.fleet maintainers
  description: Ceilometer's polling agent on a compute node
  license: GPL-3.0-or-later
  min_ansible_version: "2.19"
  platforms:
    - name: Debian
      versions: [bookworm, trixie]
