---
galaxy_info:
  author: The overcloud.fleet maintainers
  description: Swift's account, container and object servers, their disks and their rings
  license: GPL-3.0-or-later
  min_ansible_version: "2.19"
  platforms:
    - name: Debian
      versions: [bookworm, trixie]
