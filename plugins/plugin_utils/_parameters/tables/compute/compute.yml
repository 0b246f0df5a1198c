---
- class: nova::compute
  prefix: compute
  file: nova
  section: DEFAULT
  rows:
    enabled:
      option: false
      type: bool
      default: true
      help: Whether nova-compute runs.
    manage_service:
      option: false
      type: bool
      default: true
      help: Whether nova-compute is started, stopped and restarted.
    ensure_package:
      option: false
      default: present
      choices: [present, installed]
      otherwise: Upgrade with playbook update, and pin versions in the package manager.
      help: Whether the packages are installed.
    reserved_host_memory:
      option: reserved_host_memory_mb
      type: int
      tripleo: [NovaReservedHostMemory]
      help: MiB of memory that guests do not get.
    reserved_host_disk:
      option: reserved_host_disk_mb
      type: int
      help: MiB of disk that guests do not get.
    reserved_host_cpus:
      type: int
      help: How many CPUs guests do not get.
    reserved_huge_pages:
      option: false
      type: items
      tripleo: [NovaReservedHugePages]
      help: Huge pages that guests do not get, each as `node:0,size:2048,count:64` or as a mapping.
    cpu_shared_set:
      option: compute/cpu_shared_set
      type: list
      join: ","
      tripleo: [NovaComputeCpuSharedSet]
      help: The CPUs for unpinned guests, such as `4-12,^8,15`.
    cpu_dedicated_set:
      option: compute/cpu_dedicated_set
      type: list
      join: ","
      tripleo: [NovaComputeCpuDedicatedSet]
      help: The CPUs for pinned guests, such as `16-31`.
    vcpu_pin_set:
      type: list
      join: ","
      conflicts: [compute_cpu_dedicated_set]
      tripleo: [NovaVcpuPinSet]
      help: The CPUs for all guests.
      deprecated: Use compute_cpu_shared_set and compute_cpu_dedicated_set.
    neutron_physnets_numa_nodes_mapping:
      option: false
      type: dict
      tripleo: [NeutronPhysnetNUMANodesMapping]
      help: For each physical network, the NUMA nodes that it is near.
    neutron_tunnel_numa_nodes:
      option: neutron_tunnel/numa_nodes
      type: list
      tripleo: [NeutronTunnelNUMANodes]
      help: The NUMA nodes that the tunnel networks are near.
    virt_mkfs:
      type: items
      help: The commands that format ephemeral disks, each as `os_type=command`.
    compute_monitors:
      variable: compute_monitors
      type: list
      help: The monitors whose figures are reported, such as cpu.virt_driver.
    use_cow_images:
      type: bool
      puppet: ["nova::use_cow_images"]
      tripleo: [NovaComputeUseCowImages]
      help: Whether guests' disks are copy-on-write.
    force_raw_images:
      type: bool
      tripleo: [NovaComputeForceRawImages]
      help: Whether cached images are converted to raw.
    mkisofs_cmd:
      help: The program that makes config drives.
    force_config_drive:
      type: bool
      help: Whether every guest gets a config drive.
    config_drive_format:
      choices: [iso9660, vfat]
      help: The file system of config drives.
    flat_injected:
      type: bool
      help: Whether network settings are written into guests' disks.
    heal_instance_info_cache_interval:
      type: int
      help: Seconds between refreshes of a guest's network data.
    update_resources_interval:
      type: int
      help: Seconds between counts of the node's resources.
    reboot_timeout:
      type: int
      help: Seconds after which a stuck reboot is forced. 0 is never.
    instance_build_timeout:
      type: int
      help: Seconds after which a build counts as failed. 0 is never.
    rescue_timeout:
      type: int
      help: Seconds after which a rescue ends. 0 is never.
    shutdown_timeout:
      type: int
      help: Seconds that a guest gets to shut down.
    resize_confirm_window:
      type: int
      help: Seconds after which a resize confirms itself. 0 is never.
    resume_guests_state_on_host_boot:
      type: bool
      tripleo: [NovaResumeGuestsStateOnHostBoot]
      help: Whether guests that ran before a reboot are started again.
    max_concurrent_builds:
      type: int
      help: The most builds at once.
    max_concurrent_live_migrations:
      type: int
      help: The most outgoing live migrations at once.
    sync_power_state_pool_size:
      type: int
      help: How many guests' power states are checked at once.
    sync_power_state_interval:
      type: int
      help: Seconds between those checks.
    default_access_ip_network_name:
      help: The network that gives a server its access address.
    default_ephemeral_format:
      help: The file system of ephemeral disks.
    running_deleted_instance_action:
      choices: [log, noop, reap, shutdown]
      help: What happens to a guest that runs though its server is deleted.
    running_deleted_instance_poll_interval:
      type: int
      help: Seconds between searches for such guests.
    running_deleted_instance_timeout:
      type: int
      help: Seconds after its deletion before a guest counts as one.
    block_device_allocate_retries:
      type: int
      puppet: ["nova::block_device_allocate_retries"]
      help: How often a new volume is checked before the build fails.
    block_device_allocate_retries_interval:
      type: int
      puppet: ["nova::block_device_allocate_retries_interval"]
      help: Seconds between those checks.
    instance_usage_audit:
      type: bool
      help: Whether the node announces its servers regularly, for billing.
    instance_usage_audit_period:
      help: "How often it does: hour, day, month or year."
    image_type_exclude_list:
      option: compute/image_type_exclude_list
      type: list
      tripleo: [NovaImageTypeExcludeList]
      help: The image formats that the node does not offer.
    max_disk_devices_to_attach:
      option: compute/max_disk_devices_to_attach
      type: int
      tripleo: [NovaMaxDiskDevicesToAttach]
      help: The most disks on one guest. -1 is no limit.
    consecutive_build_service_disable_threshold:
      option: compute/consecutive_build_service_disable_threshold
      type: int
      help: Above 0, failed builds count against the node in scheduling.
    live_migration_wait_for_vif_plug:
      option: compute/live_migration_wait_for_vif_plug
      type: bool
      tripleo: [NovaLiveMigrationWaitForVIFPlug]
      help: Whether a live migration waits until the target's ports are ready.

- prefix: compute
  rows:
    aggregates:
      type: list
      help: The aggregates that playbook resources puts this node in.
