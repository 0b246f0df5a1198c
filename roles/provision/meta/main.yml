---
galaxy_info:
  author: The overcloud.fleet maintainers
  description: Private. Creates the Nova servers that are the nodes of a site
  license: GPL-3.0-or-later
  min_ansible_version: "2.19"
  platforms:
    - name: Debian
      versions: [bookworm, trixie]
