---
overcloud_swift_hash_suffix: lab-secret-hash-suffix
overcloud_swift_part_power: 6
# So that a test need not wait for a second rebalance.
overcloud_swift_min_part_hours: 0

swift_storage_disks:
  d1: {device: /dev/lab-d1}
swift_storage_account_server_workers: 1
swift_storage_container_server_workers: 1
swift_storage_object_server_workers: 1
