---
- class: swift::storage::all
  prefix: swift_storage
  file: swift_account
  section: DEFAULT
  rows:
    account_port:
      option: bind_port
      type: int
      default: 6202
      required: true
      help: The account server's port.
    account_server_workers:
      option: workers
      tripleo: [SwiftAccountWorkers]
      help: The number of the account server's processes. Unset or `auto`, it is one a core.
    account_pipeline:
      option: pipeline:main/pipeline
      type: list
      join: " "
      default: [healthcheck, recon, account-server]
      required: true
      help: The account server's middleware, and last the server itself.

- class: swift::storage::all
  prefix: swift_storage
  file: swift_container
  section: DEFAULT
  rows:
    container_port:
      option: bind_port
      type: int
      default: 6201
      required: true
      help: The container server's port.
    container_server_workers:
      option: workers
      tripleo: [SwiftContainerWorkers]
      help: The number of the container server's processes. Unset or `auto`, it is one a core.
    container_pipeline:
      option: pipeline:main/pipeline
      type: list
      join: " "
      default: [healthcheck, recon, container-server]
      required: true
      help: The container server's middleware, and last the server itself.

- class: swift::storage::all
  prefix: swift_storage
  file: swift_object
  section: DEFAULT
  rows:
    object_port:
      option: bind_port
      type: int
      default: 6200
      required: true
      help: The object server's port.
    object_server_workers:
      option: workers
      tripleo: [SwiftObjectWorkers]
      help: The number of the object server's processes. Unset or `auto`, it is one a core.
    object_pipeline:
      option: pipeline:main/pipeline
      type: list
      join: " "
      default: [healthcheck, recon, object-server]
      required: true
      help: The object server's middleware, and last the server itself.
    object_server_mb_per_sync:
      option: app:object-server/mb_per_sync
      type: int
      help: How many megabytes of an upload are written between two syncs.
    splice:
      option: app:object-server/splice
      type: bool
      help: Whether objects are sent with splice(2).
    rsync_timeout:
      option: object-replicator/rsync_timeout
      type: int
      help: The seconds that the replicator gives rsync for one partition.
