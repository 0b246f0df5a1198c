---
- prefix: controller
  rows:
    cell_name:
      default: cell1
      required: true
      help: The name of the cell that the controllers' database and broker belong to.

- class: nova::api
  prefix: controller_api
  rows:
    sync_db:
      type: bool
      default: true
      help: Whether one controller syncs the databases and maps the cells.
    api_bind_address:
      variable: controller_api_bind_address
      help: Where the Compute API listens. Unset, it is the node's address on the nova_api network.
    osapi_compute_listen_port:
      type: int
      default: 8774
      required: true
      help: The Compute API's port.
    osapi_compute_workers:
      type: int
      tripleo: [NovaWorkers]
      help: The Compute API's processes. Unset, the package decides.
    metadata_listen:
      help: Where the metadata API listens. Unset, it is the node's address on the nova_metadata network.
    metadata_listen_port:
      type: int
      default: 8775
      required: true
      help: The metadata API's port.
    metadata_workers:
      type: int
      help: The metadata API's processes. Unset, the package decides.

- class: nova::metadata
  prefix: controller_metadata
  file: nova
  section: neutron
  rows:
    neutron_metadata_proxy_shared_secret:
      option: metadata_proxy_shared_secret
      secret: true
      fallback: overcloud_metadata_secret
      help: The secret that Neutron's metadata agents sign their requests with.

- class: nova::conductor
  prefix: controller_conductor
  file: nova
  section: conductor
  rows:
    workers:
      type: int
      help: The conductor's processes. Unset, there is one for each CPU.

- class: nova::scheduler
  prefix: controller_scheduler
  file: nova
  section: scheduler
  rows:
    workers:
      type: int
      tripleo: [NovaSchedulerWorkers]
      help: The scheduler's processes. Unset, there is one for each CPU.

- class: nova::vncproxy
  prefix: controller_vncproxy
  file: nova
  section: vnc
  rows:
    host:
      option: novncproxy_host
      help: Where the VNC proxy listens. Unset, it is the node's address on the nova_vnc_proxy network.
    port:
      option: novncproxy_port
      type: int
      default: 6080
      required: true
      help: The VNC proxy's port.

- class: nova::policy
  prefix: controller
  file: nova
  section: oslo_policy
  rows:
    enforce_scope:
      type: bool
      help: Whether a token's scope must match a policy's. Off, Nova 27 to 31 accept system-scoped admins.
