---
- class: nova::compute::libvirt
  prefix: compute_libvirt
  file: nova
  section: libvirt
  rows:
    ensure_package:
      option: false
      default: present
      choices: [present, installed]
      otherwise: Upgrade with playbook update, and pin versions in the package manager.
      help: Whether the packages are installed.
    compute_driver:
      option: DEFAULT/compute_driver
      default: libvirt.LibvirtDriver
      tripleo: [NovaComputeDriver]
      help: The virtualisation driver.
    virt_type:
      required: true
      default: kvm
      choices: [kvm, qemu, lxc, parallels]
      puppet: ["nova::compute::libvirt::libvirt_virt_type", "nova::compute::libvirt::libvirt_type"]
      tripleo: [NovaComputeLibvirtType]
      help: The hypervisor. Use qemu where there is no KVM.
    vncserver_listen:
      option: vnc/server_listen
      when: compute_vnc_enabled
      help: Where consoles listen, with no password. Unset, it is the node's address on the nova_libvirt network.
    migration_support:
      option: false
      type: bool
      default: true
      help: Whether the node is set up for live and cold migration.
    manage_libvirt_services:
      option: false
      type: bool
      default: true
      help: Whether libvirt is started and restarted.
    libvirt_service_name:
      variable: compute_libvirt_service_name
      option: false
      help: The unit of libvirt's daemon. Unset, it is the distribution's.
    virtlock_service_name:
      option: false
      help: The unit of libvirt's lock daemon, if it is to be kept running. It is never restarted.
    virtlog_service_name:
      option: false
      help: The unit of libvirt's log daemon, if it is to be kept running. It is never restarted.
    cpu_mode:
      choices: [host-model, host-passthrough, custom, none]
      puppet: ["nova::compute::libvirt::libvirt_cpu_mode"]
      tripleo: [NovaLibvirtCPUMode]
      help: The CPU that guests see. Unset, it is host-model for kvm and qemu, and none otherwise.
    cpu_models:
      type: list
      puppet: ["nova::compute::libvirt::libvirt_cpu_models", "nova::compute::libvirt::libvirt_cpu_model"]
      tripleo: [NovaLibvirtCPUModels]
      help: The CPU models that guests may see, plainest first. They go with CPU mode custom.
    cpu_model_extra_flags:
      type: list
      puppet: ["nova::compute::libvirt::libvirt_cpu_model_extra_flags"]
      tripleo: [NovaLibvirtCPUModelExtraFlags]
      help: CPU flags to add or, with a leading minus, to take away.
    cpu_power_management:
      type: bool
      since: 27
      help: Whether dedicated CPUs that no guest uses are powered down.
    cpu_power_management_strategy:
      choices: [cpu_state, governor]
      since: 27
      help: How they are powered down.
    cpu_power_governor_low:
      since: 27
      help: The governor of an unused CPU.
    cpu_power_governor_high:
      since: 27
      help: The governor of a CPU in use.
    images_type:
      choices: [default, flat, lvm, ploop, qcow2, raw, rbd]
      puppet: ["nova::compute::libvirt::libvirt_images_type"]
      help: How guests' disks are stored.
    preallocate_images:
      option: DEFAULT/preallocate_images
      choices: [none, space]
      help: Whether a disk's space is claimed when it is made.
    snapshot_image_format:
      choices: [qcow2, raw, vdi, vmdk]
      help: The format of snapshots.
    snapshots_directory:
      help: Where snapshots wait for their upload.
    disk_cachemodes:
      type: pairs
      puppet: ["nova::compute::libvirt::libvirt_disk_cachemodes"]
      help: The cache mode for each kind of disk, as a mapping or as `kind=mode` words.
    hw_machine_type:
      type: pairs
      puppet: ["nova::compute::libvirt::libvirt_hw_machine_type"]
      tripleo: [NovaHWMachineType]
      help: The machine type for each architecture, as a mapping or as `arch=type` words.
    hw_disk_discard:
      choices: [ignore, unmap]
      puppet: ["nova::compute::libvirt::libvirt_hw_disk_discard"]
      help: What a guest's discard requests do.
    inject_password:
      type: bool
      puppet: ["nova::compute::libvirt::libvirt_inject_password"]
      help: Whether the admin password is written into guests' disks.
    inject_key:
      type: bool
      puppet: ["nova::compute::libvirt::libvirt_inject_key"]
      help: Whether the SSH key is written into guests' disks.
    inject_partition:
      type: int
      puppet: ["nova::compute::libvirt::libvirt_inject_partition"]
      help: The partition that is written to. -1 searches for it, and -2 forbids it.
    sysinfo_serial:
      choices: [auto, hardware, none, os, unique]
      help: Where the serial number in guests' BIOS comes from.
    enabled_perf_events:
      type: list
      puppet: ["nova::compute::libvirt::libvirt_enabled_perf_events"]
      tripleo: [LibvirtEnabledPerfEvents]
      help: The performance events that are counted for guests.
    device_detach_attempts:
      type: int
      help: How often the detaching of a device is tried.
    device_detach_timeout:
      type: int
      help: Seconds to wait for each attempt.
    rx_queue_size:
      type: int
      choices: [256, 512, 1024]
      tripleo: [NovaLibvirtRxQueueSize]
      help: The size of virtio's receive queues.
    tx_queue_size:
      type: int
      choices: [256, 512, 1024]
      tripleo: [NovaLibvirtTxQueueSize]
      help: The size of virtio's transmit queues.
    max_queues:
      type: int
      tripleo: [NovaLibvirtMaxQueues]
      help: The most queues on a multiqueue interface.
    file_backed_memory:
      type: int
      tripleo: [NovaLibvirtFileBackedMemory]
      help: MiB of guest memory that is kept in files. It needs a memory ratio of 1.
    volume_use_multipath:
      type: bool
      tripleo: [NovaLibvirtVolumeUseMultipath]
      help: Whether volumes are attached over several paths.
    volume_enforce_multipath:
      type: bool
      since: 27
      requires: [compute_libvirt_volume_use_multipath]
      help: Whether an attachment fails when multipathd is not running.
    num_volume_scan_tries:
      type: int
      help: How often the node looks for a newly attached volume.
    nfs_mount_point_base:
      help: Where NFS volumes are mounted.
    nfs_mount_options:
      help: The options that they are mounted with.
    ceph_mount_point_base:
      since: 27
      help: Where CephFS shares are mounted.
    ceph_mount_options:
      type: list
      since: 27
      help: The options that they are mounted with.
    num_pcie_ports:
      type: int
      tripleo: [NovaLibvirtNumPciePorts]
      help: How many PCIe ports a guest has.
    mem_stats_period_seconds:
      type: int
      tripleo: [NovaLibvirtMemStatsPeriodSeconds]
      help: Seconds between readings of a guest's memory use. 0 is never.
    pmem_namespaces:
      type: list
      tripleo: [NovaPMEMMappings]
      help: Persistent memory for guests, each as a label, a colon and its namespaces.
    swtpm_enabled:
      type: bool
      tripleo: [NovaEnableVTPM]
      help: Whether guests can have an emulated TPM. It installs swtpm.
    swtpm_user:
      help: The user that swtpm runs as.
    swtpm_group:
      help: The group that swtpm runs as.
    supported_tpm_secret_security:
      type: list
      since: 32
      help: The ways of keeping a TPM's secret that the node offers.
    use_default_aio_mode_for_volumes:
      type: bool
      since: 32
      help: Whether QEMU chooses the AIO mode of volumes.
    wait_soft_reboot_seconds:
      type: int
      help: Seconds that a guest gets for a soft reboot.
    tb_cache_size:
      type: int
      since: 27
      help: MiB of translation cache for each emulated guest.
    num_memory_encrypted_guests:
      type: int
      until: 33
      help: The most guests with encrypted memory.
