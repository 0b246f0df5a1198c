---
galaxy_info:
  author: The overcloud.fleet maintainers
  description: Nova's APIs, conductor, scheduler and VNC proxy, with their databases and cells
  license: GPL-3.0-or-later
  min_ansible_version: "2.19"
  platforms:
    - name: Debian
      versions: [bookworm, trixie]
