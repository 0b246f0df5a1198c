---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
# A variable that is null writes no option.

# The account server's port.
swift_storage_account_port: 6202

# The number of the account server's processes. Unset or `auto`, it is one a core.
swift_storage_account_server_workers: null

# The account server's middleware, and last the server itself.
swift_storage_account_pipeline: ["healthcheck", "recon", "account-server"]

# The container server's port.
swift_storage_container_port: 6201

# The number of the container server's processes. Unset or `auto`, it is one a core.
swift_storage_container_server_workers: null

# The container server's middleware, and last the server itself.
swift_storage_container_pipeline: ["healthcheck", "recon", "container-server"]

# The object server's port.
swift_storage_object_port: 6200

# The number of the object server's processes. Unset or `auto`, it is one a core.
swift_storage_object_server_workers: null

# The object server's middleware, and last the server itself.
swift_storage_object_pipeline: ["healthcheck", "recon", "object-server"]

# How many megabytes of an upload are written between two syncs.
swift_storage_object_server_mb_per_sync: null

# Whether objects are sent with splice(2).
swift_storage_splice: null

# The seconds that the replicator gives rsync for one partition.
swift_storage_rsync_timeout: null

# The secret that Swift hashes every name with. It is the same on all nodes, and can never change. Required.
swift_storage_hash_path_suffix: "{{ overcloud_swift_hash_suffix | default(none) }}"

# A second secret that Swift hashes every name with. It is the same on all nodes, and can never change.
swift_storage_hash_path_prefix: "{{ overcloud_swift_hash_prefix | default(none) }}"

# The node's disks by name, as in `{sdb: {}, d2: {device: /dev/disk/by-id/ID, weight: 50}}`, or a list of names. A
# blank one is formatted. One with `directory: true` is neither formatted nor mounted.
swift_storage_disks: null

# The weight of each disk that has none of its own. 0 drains the node.
swift_storage_weight: 100

# The node's region in the rings.
swift_storage_region: 1

# The node's zone in the rings. Give nodes that fail together, such as those of one rack, the same zone.
swift_storage_zone: 1

# The options in a new disk's line in /etc/fstab.
swift_storage_mount_options: "noatime,nofail"

# Whether Swift's servers, their daemons and rsync are started and restarted.
swift_storage_manage_service: true

# The address that the servers and rsync bind to. Unset, it is the node's on the swift_storage network.
swift_storage_local_net_ip: null

# The directory under which the disks are mounted. The disks themselves are in swift_storage_disks.
swift_storage_devices: "/srv/node"

# Whether Swift leaves a disk alone that is not mounted. Without it, a lost mount fills the root disk.
swift_storage_mount_check: true

# The level from which the servers log. Unset, it is INFO, or DEBUG with overcloud_debug. One of DEBUG, INFO, WARNING,
# ERROR, CRITICAL.
swift_storage_log_level: null

# The syslog facility of the servers.
swift_storage_log_facility: null

# A syslog server that gets the logs over UDP.
swift_storage_log_udp_host: null

# That syslog server's port.
swift_storage_log_udp_port: null

# Whether each request is logged.
swift_storage_log_requests: null

# How many replicators may push to each rsync module at once.
swift_storage_max_connections: 25

# The modes that rsync gives to what it receives.
swift_storage_incoming_chmod: null

# The modes that rsync gives to what it sends.
swift_storage_outgoing_chmod: null

# The networks or addresses that may use rsync. Unset, it is all that can reach the storage address.
swift_storage_rsync_hosts_allow: null
