---
- prefix: swift_storage
  file: swift
  section: swift-hash
  rows:
    hash_path_suffix:
      option: swift_hash_path_suffix
      secret: true
      required: true
      fallback: overcloud_swift_hash_suffix
      puppet: ["swift::swift_hash_path_suffix", "swift::swift_hash_suffix"]
      help: The secret that Swift hashes every name with. It is the same on all nodes, and can never change.
    hash_path_prefix:
      option: swift_hash_path_prefix
      secret: true
      fallback: overcloud_swift_hash_prefix
      puppet: ["swift::swift_hash_path_prefix"]
      help: A second secret that Swift hashes every name with. It is the same on all nodes, and can never change.

- prefix: swift_storage
  rows:
    disks:
      type: raw
      puppet: ["swift::storage::disks::args"]
      tripleo: [SwiftRawDisks]
      help: >-
        The node's disks by name, as in `{sdb: {}, d2: {device: /dev/disk/by-id/ID, weight: 50}}`, or a list of names.
        A blank one is formatted. One with `directory: true` is neither formatted nor mounted.
    weight:
      type: float
      default: 100
      help: The weight of each disk that has none of its own. 0 drains the node.
    region:
      type: int
      default: 1
      help: The node's region in the rings.
    zone:
      type: int
      default: 1
      help: The node's zone in the rings. Give nodes that fail together, such as those of one rack, the same zone.
    mount_options:
      default: noatime,nofail
      help: The options in a new disk's line in /etc/fstab.
    manage_service:
      type: bool
      default: true
      help: Whether Swift's servers, their daemons and rsync are started and restarted.

- class: swift::storage::all
  prefix: swift_storage
  rows:
    local_net_ip:
      puppet: ["swift::storage::all::storage_local_net_ip", "swift::storage::storage_local_net_ip"]
      help: The address that the servers and rsync bind to. Unset, it is the node's on the swift_storage network.
    devices:
      default: /srv/node
      help: The directory under which the disks are mounted. The disks themselves are in swift_storage_disks.
    mount_check:
      type: bool
      default: true
      tripleo: [MountCheck, SwiftMountCheck]
      help: Whether Swift leaves a disk alone that is not mounted. Without it, a lost mount fills the root disk.
    log_level:
      choices: [DEBUG, INFO, WARNING, ERROR, CRITICAL]
      help: The level from which the servers log. Unset, it is INFO, or DEBUG with overcloud_debug.
    log_facility:
      help: The syslog facility of the servers.
    log_udp_host:
      help: A syslog server that gets the logs over UDP.
    log_udp_port:
      type: int
      requires: [swift_storage_log_udp_host]
      help: That syslog server's port.
    log_requests:
      type: bool
      help: Whether each request is logged.
    max_connections:
      type: int
      default: 25
      help: How many replicators may push to each rsync module at once.
    incoming_chmod:
      help: The modes that rsync gives to what it receives.
    outgoing_chmod:
      help: The modes that rsync gives to what it sends.
    rsync_use_xinetd:
      type: bool
      warn: rsync runs as a service of its own.
      help: Whether xinetd started rsync.

- prefix: swift_storage
  rows:
    rsync_hosts_allow:
      type: list
      help: The networks or addresses that may use rsync. Unset, it is all that can reach the storage address.
