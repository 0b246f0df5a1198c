---
galaxy_info:
  author: The overcloud.fleet maintainers
  description: Private. Compares nodes with their descriptions, and applies the differences
  license: GPL-3.0-or-later
  min_ansible_version: "2.19"
  platforms:
    - name: Debian
      versions: [bookworm, trixie]
