---
galaxy_info:
  author: The overcloud.fleet maintainers
  description: The nova-compute service on libvirt and QEMU, with migration
  license: GPL-3.0-or-later
  min_ansible_version: "2.19"
  platforms:
    - name: Debian
      versions: [bookworm, trixie]
