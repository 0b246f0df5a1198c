---
- class: nova::migration::libvirt
  prefix: compute_migration
  file: nova
  section: libvirt
  when: compute_libvirt_migration_support
  rows:
    transport:
      option: live_migration_scheme
      default: ssh
      choices: [ssh]
      help: How libvirt reaches its peer in a live migration.
    live_migration_inbound_addr:
      help: Where peers reach this node. Unset, it is its address on the nova_migration network.
    client_port:
      option: false
      type: int
      default: 2022
      required: true
      help: The port of the SSH server that serves migrations. It is the same on all nodes.

- prefix: compute_migration
  rows:
    secret:
      secret: true
      fallback: overcloud_migration_secret
      help: The secret that all migration keys are derived from. Make one with `openssl rand -hex 32`.
