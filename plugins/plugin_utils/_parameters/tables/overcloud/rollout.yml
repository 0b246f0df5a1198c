---
- prefix: overcloud
  rows:
    adopt:
      type: bool
      default: false
      help: Take over nodes that something else configured.
    rejoin:
      type: bool
      default: false
      help: Configure a host again after remove_compute took it out.
    break_lock:
      type: bool
      default: false
      help: Take a node from a run on another machine that died while it held the node.
    enable_package_install:
      type: bool
      default: true
      tripleo: [EnablePackageInstall]
      help: Whether missing packages are installed. Off, they are taken to be in the image, and a missing one is named.
    update_identifier:
      tripleo: [UpdateIdentifier]
      help: Any text. Packages are upgraded when it changes, and only then.
    manage_services:
      type: bool
      default: true
      help: Whether any service is started, stopped or restarted.
    try_credentials:
      type: bool
      default: true
      help: Whether new database, broker and Keystone credentials are tried before they are written.
    health_timeout:
      type: int
      default: 180
      help: Seconds that a service has to become healthy after it starts.
    settle_time:
      type: int
      default: 3
      help: Seconds that a service must keep running before it counts as healthy.
    migration_timeout:
      type: int
      default: 1800
      help: Seconds to wait for a node's migrations to end before giving up on restarting nova-compute.
    registration_timeout:
      type: int
      default: 120
      help: Seconds to wait for new compute nodes to register.
    rollout_max_batch:
      type: int
      default: 25
      help: The most running nodes that are changed at once. Controllers and storage nodes always go one at a time.
    rollout_max_unreachable:
      type: int
      default: 10
      help: The percentage of nodes, rounded up, that may be unreachable before running nodes are left unchanged.
