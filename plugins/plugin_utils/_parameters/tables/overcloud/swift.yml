---
- prefix: overcloud_swift
  rows:
    hash_suffix:
      secret: true
      tripleo: [HashSuffix, SwiftHashSuffix]
      help: The secret that Swift hashes every name with. It can never change. Make one with `openssl rand -hex 32`.
    hash_prefix:
      secret: true
      tripleo: [SwiftHashPrefix]
      help: A second secret that Swift hashes every name with. It can never change, nor be added later.
    part_power:
      type: int
      default: 10
      puppet: ["swift::ringbuilder::part_power", "tripleo::ringbuilder::part_power", "tripleo::profile::base::swift::ringbuilder::part_power"]
      tripleo: [PartPower, SwiftPartPower]
      help: Each ring has 2 to this power partitions. It can never change.
    replicas:
      type: float
      default: 3
      puppet: ["swift::ringbuilder::replicas", "tripleo::ringbuilder::replicas", "tripleo::profile::base::swift::ringbuilder::replicas"]
      tripleo: [Replicas, SwiftReplicas]
      help: How many copies of everything Swift keeps.
    allow_fewer_replicas:
      type: bool
      default: false
      help: Whether overcloud_swift_replicas may be lower than the rings have it, which deletes copies.
    min_part_hours:
      type: int
      default: 1
      puppet: ["swift::ringbuilder::min_part_hours", "tripleo::ringbuilder::min_part_hours", "tripleo::profile::base::swift::ringbuilder::min_part_hours"]
      tripleo: [MinPartHours, SwiftMinPartHours]
      help: The hours for which a partition that has moved stays put. Make it longer than a replication pass.
    removed_disks:
      type: list
      help: Disks to take out of the rings, each as `HOST/DISK`, or `HOST` for all of a host's. HOST is a name or an address.
