---
galaxy_info:
  author: The overcloud.fleet maintainers
  description: Private. Says which host calls Nova's API, and with which credentials
  license: GPL-3.0-or-later
  min_ansible_version: "2.19"
  platforms:
    - name: Debian
      versions: [bookworm, trixie]
