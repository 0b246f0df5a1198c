---
- class: nova::scheduler
  prefix: controller_scheduler
  file: nova
  section: scheduler
  rows:
    enabled:
      option: false
      type: bool
      default: true
      help: Whether nova-scheduler runs.
    manage_service:
      option: false
      type: bool
      default: true
      help: Whether nova-scheduler is started, stopped and restarted.
    ensure_package:
      option: false
      default: present
      choices: [present, installed]
      otherwise: Upgrade with playbook update, and pin versions in the package manager.
      help: Whether the packages are installed.
    workers:
      type: int
      tripleo: [NovaSchedulerWorkers]
      help: The scheduler's processes. Unset, there is one for each CPU.
    max_attempts:
      type: int
      puppet: ["nova::scheduler::filter::scheduler_max_attempts"]
      tripleo: [NovaSchedulerMaxAttempts]
      help: How many hosts a build is tried on.
    discover_hosts_in_cells_interval:
      type: int
      tripleo: [NovaSchedulerDiscoverHostsInCellsInterval]
      help: Seconds between searches for new computes. A deployment maps its own at once.
    max_placement_results:
      type: int
      help: The most candidates that Placement is asked for.
    query_placement_for_image_type_support:
      type: bool
      tripleo: [NovaSchedulerQueryImageType]
      help: Whether only hosts that can use an image's format are candidates.
    query_placement_for_routed_network_aggregates:
      type: bool
      tripleo: [NovaSchedulerQueryPlacementForRoutedNetworkAggregates]
      help: Whether only hosts on a routed network's segments are candidates.
    limit_tenants_to_placement_aggregate:
      type: bool
      tripleo: [NovaSchedulerLimitTenantsToPlacementAggregate]
      help: Whether a project that has an aggregate is kept to it.
    placement_aggregate_required_for_tenants:
      type: bool
      tripleo: [NovaSchedulerPlacementAggregateRequiredForTenants]
      help: Whether a project without an aggregate gets no host.
    enable_isolated_aggregate_filtering:
      type: bool
      tripleo: [NovaSchedulerEnableIsolatedAggregateFiltering]
      help: Whether an aggregate's required traits keep other servers out.

- class: nova::scheduler::filter
  prefix: controller_scheduler_filter
  file: nova
  section: filter_scheduler
  rows:
    enabled_filters:
      type: list
      puppet:
        - nova::scheduler::filter::scheduler_enabled_filters
        - nova::scheduler::filter::scheduler_default_filters
      tripleo: [NovaSchedulerEnabledFilters, NovaSchedulerDefaultFilters]
      help: The filters that hosts must pass, in order.
    available_filters:
      type: list
      puppet: ["nova::scheduler::filter::scheduler_available_filters"]
      tripleo: [NovaSchedulerAvailableFilters]
      help: The filter classes that may be enabled.
    weight_classes:
      type: list
      puppet: ["nova::scheduler::filter::scheduler_weight_classes"]
      help: The classes that rank the hosts that passed.
    host_subset_size:
      type: int
      puppet: ["nova::scheduler::filter::scheduler_host_subset_size"]
      tripleo: [NovaSchedulerHostSubsetSize]
      help: From how many of the best hosts one is drawn.
    max_io_ops_per_host:
      type: int
      help: The most builds, resizes and snapshots on one host, for IoOpsFilter.
    max_instances_per_host:
      type: int
      help: The most servers on one host, for NumInstancesFilter.
    track_instance_changes:
      type: bool
      help: Whether computes keep the scheduler told of their servers.
    isolated_images:
      type: list
      help: The images that run only on the isolated hosts.
    isolated_hosts:
      type: list
      help: The hosts that are set aside for the isolated images.
    restrict_isolated_hosts_to_isolated_images:
      type: bool
      help: Whether the isolated hosts run nothing else.
    shuffle_best_same_weighed_hosts:
      type: bool
      tripleo: [NovaSchedulerShuffleBestSameWeighedHosts]
      help: Whether a tie between hosts is broken by chance.
    pci_in_placement:
      type: bool
      since: 27
      help: Whether PCI devices are scheduled through Placement.
    ram_weight_multiplier:
      type: float
      help: The weight of free memory. Below 0, hosts are filled one after another.
    cpu_weight_multiplier:
      type: float
      help: The weight of free CPUs.
    disk_weight_multiplier:
      type: float
      help: The weight of free disk.
    io_ops_weight_multiplier:
      type: float
      help: The weight of a host's builds, resizes and snapshots.
    soft_affinity_weight_multiplier:
      type: float
      help: The weight of a group's wish to stay together.
    soft_anti_affinity_weight_multiplier:
      type: float
      help: The weight of a group's wish to stay apart.
    build_failure_weight_multiplier:
      type: float
      help: How much recent failed builds count against a host.
    cross_cell_move_weight_multiplier:
      type: float
      help: The weight of staying in the same cell in a move.
    num_instances_weight_multiplier:
      type: float
      since: 27
      help: The weight of the number of servers on a host.
    hypervisor_version_weight_multiplier:
      type: float
      since: 27
      help: The weight of a newer hypervisor.
    aggregate_image_properties_isolation_namespace:
      help: The prefix of the aggregate keys that are matched with images' properties.
    aggregate_image_properties_isolation_separator:
      help: What follows that prefix.
