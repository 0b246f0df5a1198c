---
- class: nova
  prefix: nova
  file: nova
  section: DEFAULT
  rows:
    host:
      help: The name that the services register under. Unset, the node keeps the one that it has, or its host name.
    my_ip:
      help: The node's own address. Unset, it is its address on the nova_libvirt network.
    state_path:
      default: /var/lib/nova
      required: true
      help: Where Nova keeps its state, guests' local disks included.
    lock_path:
      option: oslo_concurrency/lock_path
      help: Where Nova keeps its lock files. Unset, it is the distribution's usual place.
    rootwrap_config:
      default: /etc/nova/rootwrap.conf
      help: The configuration of rootwrap.
    service_down_time:
      type: int
      default: 60
      help: Seconds without a report after which a service counts as down.
    report_interval:
      type: int
      default: 10
      help: Seconds between a service's reports.
    log_dir:
      default: /var/log/nova
      puppet: ["nova::logging::log_dir"]
      help: Where the services log. False removes the option.
    debug:
      type: bool
      fallback: overcloud_debug
      puppet: ["nova::logging::debug"]
      help: Whether the services log at debug level.

- prefix: nova
  rows:
    allow_rename:
      type: bool
      default: false
      help: Let nova_host differ from the name that the node has registered under.
