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
      required: true
      default: /var/lib/nova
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
    periodic_fuzzy_delay:
      type: int
      help: The most seconds by which periodic tasks start late, so that nodes do not all run them at once.
    cell_worker_thread_pool_size:
      type: int
      since: 32
      help: Threads for work that spans cells.
    instance_name_template:
      help: The pattern of guests' names in libvirt. It cannot change while a node has guests.
    dhcp_domain:
      option: api/dhcp_domain
      fallback: controller_metadata_dhcp_domain
      keeps_empty: true
      puppet: ["nova::network::neutron::dhcp_domain"]
      help: The domain that is added to guests' host names. The empty string adds none.
    cpu_allocation_ratio:
      type: float
      puppet: ["nova::scheduler::filter::cpu_allocation_ratio"]
      tripleo: [NovaCPUAllocationRatio]
      help: Virtual CPUs for each real one. It overrides what is set in Placement.
    ram_allocation_ratio:
      type: float
      puppet: ["nova::scheduler::filter::ram_allocation_ratio"]
      tripleo: [NovaRAMAllocationRatio]
      help: Guest memory for each unit of real memory. It overrides what is set in Placement.
    disk_allocation_ratio:
      type: float
      puppet: ["nova::scheduler::filter::disk_allocation_ratio"]
      tripleo: [NovaDiskAllocationRatio]
      help: Guest disk for each unit of real disk. It overrides what is set in Placement.
    initial_cpu_allocation_ratio:
      type: float
      help: The CPU ratio that a new node starts with.
    initial_ram_allocation_ratio:
      type: float
      help: The memory ratio that a new node starts with.
    initial_disk_allocation_ratio:
      type: float
      help: The disk ratio that a new node starts with.
    upgrade_level_compute:
      option: upgrade_levels/compute
      tripleo: [UpgradeLevelNovaCompute]
      help: "The newest RPC version sent to computes: a release's name, a version or `auto`."
    upgrade_level_conductor:
      option: upgrade_levels/conductor
      help: The newest RPC version sent to conductors.
    upgrade_level_scheduler:
      option: upgrade_levels/scheduler
      help: The newest RPC version sent to schedulers.
    ovsdb_connection:
      option: os_vif_ovs/ovsdb_connection
      help: Where os-vif reaches Open vSwitch's database.
    auth_strategy:
      option: api/auth_strategy
      choices: [keystone]
      otherwise: Without Keystone, every caller would be an administrator.
      until: 33
      droppable: true
      help: How the API checks who calls it.
    os_region_name:
      option: glance/region_name
      fallback: overcloud_region
      help: The region in which Glance, Cinder, Neutron and Placement are looked up.
    record:
      help: Where the console proxy records its sessions.
    ssl_only:
      type: bool
      help: Whether the console proxy refuses clients without TLS.
    source_is_ipv6:
      type: bool
      help: Whether the console proxy listens on IPv6.
    cert:
      help: The console proxy's certificate file.
    key:
      help: The console proxy's private key file.
    console_allowed_origins:
      option: console/allowed_origins
      type: list
      help: Further origins whose pages may open a console.
    console_ssl_ciphers:
      option: console/ssl_ciphers
      type: list
      join: ":"
      help: The console proxy's OpenSSL ciphers.
    console_ssl_minimum_version:
      option: console/ssl_minimum_version
      choices: [default, tlsv1_1, tlsv1_2, tlsv1_3]
      help: The oldest TLS version that the console proxy speaks.

- class: nova::availability_zone
  prefix: nova
  file: nova
  section: DEFAULT
  rows:
    default_availability_zone:
      puppet: ["nova::compute::default_availability_zone"]
      help: The zone of the computes that no aggregate puts in one.
    default_schedule_zone:
      puppet: ["nova::compute::default_schedule_zone"]
      tripleo: [NovaDefaultScheduleZone]
      help: The zone of the servers that ask for none.
    internal_service_availability_zone:
      puppet: ["nova::compute::internal_service_availability_zone"]
      help: The zone that services other than computes are listed under.

- class: nova::pci
  prefix: nova_pci
  rows:
    aliases:
      type: items
      puppet: ["nova::api::pci_alias", "nova::pci_alias"]
      help: The names by which flavors ask for PCI devices, each a mapping. Give controllers and computes the same.

- prefix: nova
  rows:
    allow_rename:
      type: bool
      default: false
      help: Let nova_host differ from the name that the node has registered under.
