---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
argument_specs:
  main:
    short_description: Swift's account, container and object servers, their disks and their rings
    description:
      - Swift's account, container and object servers, their disks and their rings.
    options:
      swift_storage_account_port:
        description: The account server's port. It takes a whole number.
        type: raw
        default: 6202
      swift_storage_account_server_workers:
        description: The number of the account server's processes. Unset or `auto`, it is one a core.
        type: str
      swift_storage_account_pipeline:
        description: The account server's middleware, and last the server itself. It takes a list of words, or words separated
          by commas.
        type: raw
        default:
          - healthcheck
          - recon
          - account-server
      swift_storage_container_port:
        description: The container server's port. It takes a whole number.
        type: raw
        default: 6201
      swift_storage_container_server_workers:
        description: The number of the container server's processes. Unset or `auto`, it is one a core.
        type: str
      swift_storage_container_pipeline:
        description: The container server's middleware, and last the server itself. It takes a list of words, or words
          separated by commas.
        type: raw
        default:
          - healthcheck
          - recon
          - container-server
      swift_storage_object_port:
        description: The object server's port. It takes a whole number.
        type: raw
        default: 6200
      swift_storage_object_server_workers:
        description: The number of the object server's processes. Unset or `auto`, it is one a core.
        type: str
      swift_storage_object_pipeline:
        description: The object server's middleware, and last the server itself. It takes a list of words, or words separated
          by commas.
        type: raw
        default:
          - healthcheck
          - recon
          - object-server
      swift_storage_object_server_mb_per_sync:
        description: How many megabytes of an upload are written between two syncs. It takes a whole number.
        type: raw
      swift_storage_splice:
        description: Whether objects are sent with splice(2). It takes true or false.
        type: raw
      swift_storage_rsync_timeout:
        description: The seconds that the replicator gives rsync for one partition. It takes a whole number.
        type: raw
      swift_storage_hash_path_suffix:
        description: The secret that Swift hashes every name with. It is the same on all nodes, and can never change.
          Required. The default follows overcloud_swift_hash_suffix.
        type: raw
      swift_storage_hash_path_prefix:
        description: A second secret that Swift hashes every name with. It is the same on all nodes, and can never change.
          The default follows overcloud_swift_hash_prefix.
        type: raw
      swift_storage_disks:
        description: 'The node''s disks by name, as in `{sdb: {}, d2: {device: /dev/disk/by-id/ID, weight: 50}}`, or a
          list of names. A blank one is formatted. One with `directory: true` is neither formatted nor mounted.'
        type: raw
      swift_storage_weight:
        description: The weight of each disk that has none of its own. 0 drains the node. It takes a number.
        type: raw
        default: 100
      swift_storage_region:
        description: The node's region in the rings. It takes a whole number.
        type: raw
        default: 1
      swift_storage_zone:
        description: The node's zone in the rings. Give nodes that fail together, such as those of one rack, the same
          zone. It takes a whole number.
        type: raw
        default: 1
      swift_storage_mount_options:
        description: The options in a new disk's line in /etc/fstab.
        type: str
        default: noatime,nofail
      swift_storage_manage_service:
        description: Whether Swift's servers, their daemons and rsync are started and restarted. It takes true or false.
        type: raw
        default: true
      swift_storage_local_net_ip:
        description: The address that the servers and rsync bind to. Unset, it is the node's on the swift_storage network.
        type: str
      swift_storage_devices:
        description: The directory under which the disks are mounted. The disks themselves are in swift_storage_disks.
        type: str
        default: /srv/node
      swift_storage_mount_check:
        description: Whether Swift leaves a disk alone that is not mounted. Without it, a lost mount fills the root disk.
          It takes true or false.
        type: raw
        default: true
      swift_storage_log_level:
        description: The level from which the servers log. Unset, it is INFO, or DEBUG with overcloud_debug. One of DEBUG,
          INFO, WARNING, ERROR, CRITICAL.
        type: str
      swift_storage_log_facility:
        description: The syslog facility of the servers.
        type: str
      swift_storage_log_udp_host:
        description: A syslog server that gets the logs over UDP.
        type: str
      swift_storage_log_udp_port:
        description: That syslog server's port. It takes a whole number.
        type: raw
      swift_storage_log_requests:
        description: Whether each request is logged. It takes true or false.
        type: raw
      swift_storage_max_connections:
        description: How many replicators may push to each rsync module at once. It takes a whole number.
        type: raw
        default: 25
      swift_storage_incoming_chmod:
        description: The modes that rsync gives to what it receives.
        type: str
      swift_storage_outgoing_chmod:
        description: The modes that rsync gives to what it sends.
        type: str
      swift_storage_rsync_use_xinetd:
        description: Whether xinetd started rsync. Ignored. rsync runs as a service of its own. It takes true or false.
        type: raw
      swift_storage_rsync_hosts_allow:
        description: The networks or addresses that may use rsync. Unset, it is all that can reach the storage address.
          It takes a list of words, or words separated by commas.
        type: raw
