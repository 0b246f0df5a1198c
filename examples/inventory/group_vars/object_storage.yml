---
# Make your own with `openssl rand -hex 32`, and keep it in Ansible Vault. It can never change, and proxies need it too.
overcloud_swift_hash_suffix: REPLACE-ME-hash-suffix

# It can never change either: allow about 100 partitions for each disk that the cluster will ever have.
overcloud_swift_part_power: 14

# A blank disk is formatted, and mounted at /srv/node/NAME. One that holds data is never formatted.
swift_storage_disks:
  d1: {device: /dev/sdb}
  d2: {device: /dev/sdc}
