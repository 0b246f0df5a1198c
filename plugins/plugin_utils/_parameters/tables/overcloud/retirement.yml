---
- prefix: overcloud
  rows:
    drain:
      type: list
      help: The hosts that playbook drain empties.
    undrain:
      type: list
      help: The hosts that playbook drain puts back in service.
    remove:
      type: list
      help: The hosts that playbook remove_compute takes out of the cloud.
    drain_reason:
      help: The reason that a drained host's service is disabled with.
    drain_parallel:
      type: int
      default: 2
      help: The most servers that move at once.
    drain_timeout:
      type: int
      default: 3600
      help: Seconds that a drain waits for each server.
    evacuate:
      type: bool
      default: false
      help: Rebuild the servers of a host that is confirmed down elsewhere. Their local disks are lost.
