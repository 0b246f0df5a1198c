---
galaxy_info:
  author: The overcloud.fleet maintainers
  description: Host names, time, CA certificates, node metadata and the site's own deployments
  license: GPL-3.0-or-later
  min_ansible_version: "2.19"
  platforms:
    - name: Debian
      versions: [bookworm, trixie]
