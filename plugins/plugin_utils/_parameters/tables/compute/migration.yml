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
      required: true
      choices: [ssh, tls, tcp]
      help: How libvirt reaches its peer in a live migration. Cold migration always uses SSH. tcp needs SASL.
    live_migration_inbound_addr:
      help: Where peers reach this node. Unset, it is its address on the nova_migration network.
    migration_inbound_addr:
      since: 29
      help: Where peers reach this node in a cold migration or a resize. Unset, it is the same as for a live one.
    live_migration_with_native_tls:
      type: bool
      help: Whether QEMU encrypts guests' memory and disks on their way. Unset, it does when the transport is tls.
    live_migration_tunnelled:
      type: bool
      conflicts: [compute_migration_live_migration_with_native_tls]
      help: Whether guests' memory goes through libvirt's own connection. Nova has deprecated it.
    live_migration_bandwidth:
      type: int
      help: MiB a second that a migration may use. 0 lets the hypervisor choose.
    live_migration_downtime:
      type: int
      help: Milliseconds for which a guest may be paused at the switch.
    live_migration_downtime_steps:
      type: int
      help: The steps by which the allowed pause rises to live_migration_downtime.
    live_migration_downtime_delay:
      type: int
      help: Seconds between those steps, for each GiB to move.
    live_migration_completion_timeout:
      type: int
      help: Seconds that a migration may take, for each GiB to move. 0 is no limit.
    live_migration_timeout_action:
      choices: [abort, force_complete]
      help: What becomes of a migration that runs out of time.
    live_migration_parallel_connections:
      type: int
      since: 33
      help: The connections that carry a guest's memory.
    live_migration_monitor_interval:
      type: int
      since: 34
      help: The interval at which a migration's progress is recorded.
    live_migration_permit_post_copy:
      type: bool
      tripleo: [NovaLiveMigrationPermitPostCopy]
      help: Whether a guest may start on its new host before all its memory is there.
    live_migration_permit_auto_converge:
      type: bool
      tripleo: [NovaLiveMigrationPermitAutoConverge]
      help: Whether a busy guest is slowed so that its migration can finish.

- class: nova::migration::libvirt
  prefix: compute_migration
  when: compute_libvirt_migration_support
  rows:
    client_user:
      default: nova
      required: true
      help: The account that libvirt logs in to over SSH. Another than nova needs compute_migration_client_port 22.
    client_port:
      type: int
      default: 2022
      required: true
      tripleo: [MigrationSshPort]
      help: The port of the SSH server that serves migrations, the same on all nodes. 22 means the node's own server.
    client_extraparams:
      type: dict
      help: Further parameters of the URI that libvirt dials, such as pkipath.
    listen_address:
      help: The address that libvirt's TLS or TCP port listens on. Unset, it is the one that peers dial.
    auth:
      default: none
      choices: [none, sasl]
      help: What libvirt's port asks of a peer, besides a certificate. SASL's accounts are the site's to set up.
    cert_file:
      requires: [compute_migration_key_file]
      help: The file on the node with libvirt's server certificate. Unset, certificates come from the migration secret.
    key_file:
      requires: [compute_migration_cert_file]
      help: The file on the node with the key of that certificate.
    ca_file:
      requires: [compute_migration_cert_file]
      help: The file on the node with the CA that peers' certificates must come from.
    crl_file:
      help: The file on the node that lists revoked certificates.
    override_uuid:
      type: bool
      default: false
      help: Give libvirt a host UUID made from the inventory name, for machines whose firmware repeats one.
    host_uuid:
      file: libvirtd
      option: /host_uuid
      help: The UUID that libvirt reports for this host.
    configure_libvirt:
      type: bool
      default: true
      help: Whether libvirt's TLS or TCP port and its certificates are set up.
    configure_nova:
      type: bool
      default: true
      choices: [true]
      help: Nova's side is always set up. To leave migration alone, turn off compute_libvirt_migration_support.
    manage_service:
      type: bool
      default: true
      help: Whether libvirt's TLS or TCP socket is started and restarted.
    use_tls:
      type: bool
      help: The old switch for TLS.
      refuse: Set compute_migration_transport to tls
    libvirt_version:
      help: The version of libvirt.
      warn: Every supported libvirt is started by its sockets.
    modular_libvirt:
      type: bool
      help: Whether libvirt runs as several daemons.
      warn: The node's distribution decides.
    live_migration_progress_timeout:
      type: int
      help: Seconds that a migration could go without progress.
      warn: Use compute_migration_live_migration_completion_timeout.
    live_migration_flag:
      type: list
      help: libvirt's flags for a live migration.
      warn: Nova works out the flags from the other live_migration options.
    block_migration_flag:
      type: list
      help: libvirt's flags for a block migration.
      warn: Nova works out the flags from the other live_migration options.

- prefix: compute_migration
  rows:
    secret:
      secret: true
      fallback: overcloud_migration_secret
      help: The secret that all migration keys are derived from. Make one with `openssl rand -hex 32`.
    qemu_cert_dir:
      puppet: ["nova::compute::libvirt::qemu::migrate_tls_x509_cert_dir"]
      help: The directory on the node with the site's own certificates for QEMU. Unset, they are derived or in QEMU's usual place.
