---
galaxy_info:
  author: The overcloud.fleet maintainers
  description: Private. Builds the Swift rings once, and gives every node the same bytes
  license: GPL-3.0-or-later
  min_ansible_version: "2.19"
  platforms:
    - name: Debian
      versions: [bookworm, trixie]
