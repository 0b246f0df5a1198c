---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
# A variable that is null writes no option.

# Whether nova-compute runs.
compute_enabled: true

# Whether nova-compute is started, stopped and restarted.
compute_manage_service: true

# Whether the packages are installed. One of present, installed.
compute_ensure_package: "present"

# MiB of memory that guests do not get.
compute_reserved_host_memory: null

# MiB of disk that guests do not get.
compute_reserved_host_disk: null

# How many CPUs guests do not get.
compute_reserved_host_cpus: null

# Huge pages that guests do not get, each as `node:0,size:2048,count:64` or as a mapping.
compute_reserved_huge_pages: null

# The CPUs for unpinned guests, such as `4-12,^8,15`.
compute_cpu_shared_set: null

# The CPUs for pinned guests, such as `16-31`.
compute_cpu_dedicated_set: null

# The CPUs for all guests. Deprecated. Use compute_cpu_shared_set and compute_cpu_dedicated_set.
compute_vcpu_pin_set: null

# For each physical network, the NUMA nodes that it is near.
compute_neutron_physnets_numa_nodes_mapping: null

# The NUMA nodes that the tunnel networks are near.
compute_neutron_tunnel_numa_nodes: null

# The commands that format ephemeral disks, each as `os_type=command`.
compute_virt_mkfs: null

# The monitors whose figures are reported, such as cpu.virt_driver.
compute_monitors: null

# Whether guests' disks are copy-on-write.
compute_use_cow_images: null

# Whether cached images are converted to raw.
compute_force_raw_images: null

# The program that makes config drives.
compute_mkisofs_cmd: null

# Whether every guest gets a config drive.
compute_force_config_drive: null

# The file system of config drives. One of iso9660, vfat.
compute_config_drive_format: null

# Whether network settings are written into guests' disks.
compute_flat_injected: null

# Seconds between refreshes of a guest's network data.
compute_heal_instance_info_cache_interval: null

# Seconds between counts of the node's resources.
compute_update_resources_interval: null

# Seconds after which a stuck reboot is forced. 0 is never.
compute_reboot_timeout: null

# Seconds after which a build counts as failed. 0 is never.
compute_instance_build_timeout: null

# Seconds after which a rescue ends. 0 is never.
compute_rescue_timeout: null

# Seconds that a guest gets to shut down.
compute_shutdown_timeout: null

# Seconds after which a resize confirms itself. 0 is never.
compute_resize_confirm_window: null

# Whether guests that ran before a reboot are started again.
compute_resume_guests_state_on_host_boot: null

# The most builds at once.
compute_max_concurrent_builds: null

# The most outgoing live migrations at once.
compute_max_concurrent_live_migrations: null

# How many guests' power states are checked at once.
compute_sync_power_state_pool_size: null

# Seconds between those checks.
compute_sync_power_state_interval: null

# The network that gives a server its access address.
compute_default_access_ip_network_name: null

# The file system of ephemeral disks.
compute_default_ephemeral_format: null

# What happens to a guest that runs though its server is deleted. One of log, noop, reap, shutdown.
compute_running_deleted_instance_action: null

# Seconds between searches for such guests.
compute_running_deleted_instance_poll_interval: null

# Seconds after its deletion before a guest counts as one.
compute_running_deleted_instance_timeout: null

# How often a new volume is checked before the build fails.
compute_block_device_allocate_retries: null

# Seconds between those checks.
compute_block_device_allocate_retries_interval: null

# Whether the node announces its servers regularly, for billing.
compute_instance_usage_audit: null

# How often it does: hour, day, month or year.
compute_instance_usage_audit_period: null

# The image formats that the node does not offer.
compute_image_type_exclude_list: null

# The most disks on one guest. -1 is no limit.
compute_max_disk_devices_to_attach: null

# Above 0, failed builds count against the node in scheduling.
compute_consecutive_build_service_disable_threshold: null

# Whether a live migration waits until the target's ports are ready.
compute_live_migration_wait_for_vif_plug: null

# The aggregates that playbook resources puts this node in.
compute_aggregates: null

# Whether guests have a VNC console.
compute_vnc_enabled: true

# Whether guests have a SPICE console.
compute_spice_enabled: false

# Where the proxy reaches this node's consoles. Unset, it is its address on the nova_libvirt network.
compute_vncserver_proxyclient_address: null

# The host in the console URLs that users get.
compute_vncproxy_host: "{{ overcloud_controller_address | default(none) }}"

# The scheme of the console URLs. One of http, https.
compute_vncproxy_protocol: "{{ controller_vncproxy_protocol | default(\"http\") }}"

# The port of the console URLs.
compute_vncproxy_port: "{{ controller_vncproxy_port | default(6080) }}"

# The path of the console URLs.
compute_vncproxy_path: "{{ controller_vncproxy_path | default(\"/vnc_auto.html\") }}"

# The PCI devices that guests may get, each a mapping such as {vendor_id, product_id} or {address}.
compute_pci_device_specs: null

# Whether those devices are reported to Placement. Once on, it must stay on.
compute_pci_report_in_placement: null

# Mediated device types, each with its `device_addresses`, `mdev_class` and `max_instances`.
compute_mdev_types: null

# Resource providers, each with its `name` or `uuid` (unset, this node), `inventories` and `traits`.
compute_provider_custom_inventories: null

# The version of the provider file's format.
compute_provider_schema_version: "1.0"

# The directory of the provider files.
compute_provider_config_location: "/etc/nova/provider_config"

# The name of the provider file.
compute_provider_config_file: "provider.yaml"

# The UUID in this node's compute_id file. Unset, a reinstalled node gets back the one that Nova knows it by. Not
# before Nova 27.
compute_node_uuid: null

# Whether the packages are installed. One of present, installed.
compute_libvirt_ensure_package: "present"

# The virtualisation driver.
compute_libvirt_compute_driver: "libvirt.LibvirtDriver"

# The hypervisor. Use qemu where there is no KVM. One of kvm, qemu, lxc, parallels.
compute_libvirt_virt_type: "kvm"

# Where consoles listen, with no password. Unset, it is the node's address on the nova_libvirt network.
compute_libvirt_vncserver_listen: null

# Whether the node is set up for live and cold migration.
compute_libvirt_migration_support: true

# Whether libvirt is started and restarted.
compute_libvirt_manage_libvirt_services: true

# The unit of libvirt's daemon. Unset, it is the distribution's.
compute_libvirt_service_name: null

# The unit of libvirt's lock daemon, if it is to be kept running. It is never restarted.
compute_libvirt_virtlock_service_name: null

# The unit of libvirt's log daemon, if it is to be kept running. It is never restarted.
compute_libvirt_virtlog_service_name: null

# The CPU that guests see. Unset, it is host-model for kvm and qemu, and none otherwise. One of host-model, host-
# passthrough, custom, none.
compute_libvirt_cpu_mode: null

# The CPU models that guests may see, plainest first. They go with CPU mode custom.
compute_libvirt_cpu_models: null

# CPU flags to add or, with a leading minus, to take away.
compute_libvirt_cpu_model_extra_flags: null

# Whether dedicated CPUs that no guest uses are powered down. Not before Nova 27.
compute_libvirt_cpu_power_management: null

# How they are powered down. Not before Nova 27. One of cpu_state, governor.
compute_libvirt_cpu_power_management_strategy: null

# The governor of an unused CPU. Not before Nova 27.
compute_libvirt_cpu_power_governor_low: null

# The governor of a CPU in use. Not before Nova 27.
compute_libvirt_cpu_power_governor_high: null

# How guests' disks are stored. One of default, flat, lvm, ploop, qcow2, raw, rbd.
compute_libvirt_images_type: null

# Whether a disk's space is claimed when it is made. One of none, space.
compute_libvirt_preallocate_images: null

# The format of snapshots. One of qcow2, raw, vdi, vmdk.
compute_libvirt_snapshot_image_format: null

# Where snapshots wait for their upload.
compute_libvirt_snapshots_directory: null

# The cache mode for each kind of disk, as a mapping or as `kind=mode` words.
compute_libvirt_disk_cachemodes: null

# The machine type for each architecture, as a mapping or as `arch=type` words.
compute_libvirt_hw_machine_type: null

# What a guest's discard requests do. One of ignore, unmap.
compute_libvirt_hw_disk_discard: null

# Whether the admin password is written into guests' disks.
compute_libvirt_inject_password: null

# Whether the SSH key is written into guests' disks.
compute_libvirt_inject_key: null

# The partition that is written to. -1 searches for it, and -2 forbids it.
compute_libvirt_inject_partition: null

# Where the serial number in guests' BIOS comes from. One of auto, hardware, none, os, unique.
compute_libvirt_sysinfo_serial: null

# The performance events that are counted for guests.
compute_libvirt_enabled_perf_events: null

# How often the detaching of a device is tried.
compute_libvirt_device_detach_attempts: null

# Seconds to wait for each attempt.
compute_libvirt_device_detach_timeout: null

# The size of virtio's receive queues. One of 256, 512, 1024.
compute_libvirt_rx_queue_size: null

# The size of virtio's transmit queues. One of 256, 512, 1024.
compute_libvirt_tx_queue_size: null

# The most queues on a multiqueue interface.
compute_libvirt_max_queues: null

# MiB of guest memory that is kept in files. It needs a memory ratio of 1.
compute_libvirt_file_backed_memory: null

# Whether volumes are attached over several paths.
compute_libvirt_volume_use_multipath: null

# Whether an attachment fails when multipathd is not running. Not before Nova 27.
compute_libvirt_volume_enforce_multipath: null

# How often the node looks for a newly attached volume.
compute_libvirt_num_volume_scan_tries: null

# Where NFS volumes are mounted.
compute_libvirt_nfs_mount_point_base: null

# The options that they are mounted with.
compute_libvirt_nfs_mount_options: null

# Where CephFS shares are mounted. Not before Nova 27.
compute_libvirt_ceph_mount_point_base: null

# The options that they are mounted with. Not before Nova 27.
compute_libvirt_ceph_mount_options: null

# How many PCIe ports a guest has.
compute_libvirt_num_pcie_ports: null

# Seconds between readings of a guest's memory use. 0 is never.
compute_libvirt_mem_stats_period_seconds: null

# Persistent memory for guests, each as a label, a colon and its namespaces.
compute_libvirt_pmem_namespaces: null

# Whether guests can have an emulated TPM. It installs swtpm.
compute_libvirt_swtpm_enabled: null

# The user that swtpm runs as.
compute_libvirt_swtpm_user: null

# The group that swtpm runs as.
compute_libvirt_swtpm_group: null

# The ways of keeping a TPM's secret that the node offers. Not before Nova 32.
compute_libvirt_supported_tpm_secret_security: null

# Whether QEMU chooses the AIO mode of volumes. Not before Nova 32.
compute_libvirt_use_default_aio_mode_for_volumes: null

# Seconds that a guest gets for a soft reboot.
compute_libvirt_wait_soft_reboot_seconds: null

# MiB of translation cache for each emulated guest. Not before Nova 27.
compute_libvirt_tb_cache_size: null

# The most guests with encrypted memory. Not after Nova 33.
compute_libvirt_num_memory_encrypted_guests: null

# What libvirt does at boot with the guests that ran before. One of start, ignore.
compute_libvirt_guests_on_boot: null

# What libvirt does with the guests when the node shuts down. One of suspend, shutdown.
compute_libvirt_guests_on_shutdown: null

# Seconds between the starts of two guests.
compute_libvirt_guests_start_delay: null

# How many guests are shut down at once.
compute_libvirt_guests_parallel_shutdown: null

# Seconds that guests get to shut down.
compute_libvirt_guests_shutdown_timeout: null

# Whether suspended guests are saved past the page cache.
compute_libvirt_guests_bypass_cache: null

# Whether a resumed guest's clock is set.
compute_libvirt_guests_sync_time: null

# How libvirt reaches its peer in a live migration. Cold migration always uses SSH. tcp needs SASL. One of ssh, tls,
# tcp.
compute_migration_transport: "ssh"

# Where peers reach this node. Unset, it is its address on the nova_migration network.
compute_migration_live_migration_inbound_addr: null

# Where peers reach this node in a cold migration or a resize. Unset, it is the same as for a live one. Not before
# Nova 29.
compute_migration_migration_inbound_addr: null

# Whether QEMU encrypts guests' memory and disks on their way. Unset, it does when the transport is tls.
compute_migration_live_migration_with_native_tls: null

# Whether guests' memory goes through libvirt's own connection. Nova has deprecated it.
compute_migration_live_migration_tunnelled: null

# MiB a second that a migration may use. 0 lets the hypervisor choose.
compute_migration_live_migration_bandwidth: null

# Milliseconds for which a guest may be paused at the switch.
compute_migration_live_migration_downtime: null

# The steps by which the allowed pause rises to live_migration_downtime.
compute_migration_live_migration_downtime_steps: null

# Seconds between those steps, for each GiB to move.
compute_migration_live_migration_downtime_delay: null

# Seconds that a migration may take, for each GiB to move. 0 is no limit.
compute_migration_live_migration_completion_timeout: null

# What becomes of a migration that runs out of time. One of abort, force_complete.
compute_migration_live_migration_timeout_action: null

# The connections that carry a guest's memory. Not before Nova 33.
compute_migration_live_migration_parallel_connections: null

# The interval at which a migration's progress is recorded. Not before Nova 34.
compute_migration_live_migration_monitor_interval: null

# Whether a guest may start on its new host before all its memory is there.
compute_migration_live_migration_permit_post_copy: null

# Whether a busy guest is slowed so that its migration can finish.
compute_migration_live_migration_permit_auto_converge: null

# The account that libvirt logs in to over SSH. Another than nova needs compute_migration_client_port 22.
compute_migration_client_user: "nova"

# The port of the SSH server that serves migrations, the same on all nodes. 22 means the node's own server.
compute_migration_client_port: 2022

# Further parameters of the URI that libvirt dials, such as pkipath.
compute_migration_client_extraparams: null

# The address that libvirt's TLS or TCP port listens on. Unset, it is the one that peers dial.
compute_migration_listen_address: null

# What libvirt's port asks of a peer, besides a certificate. SASL's accounts are the site's to set up. One of none,
# sasl.
compute_migration_auth: "none"

# The file on the node with libvirt's server certificate. Unset, certificates come from the migration secret.
compute_migration_cert_file: null

# The file on the node with the key of that certificate.
compute_migration_key_file: null

# The file on the node with the CA that peers' certificates must come from.
compute_migration_ca_file: null

# The file on the node that lists revoked certificates.
compute_migration_crl_file: null

# Give libvirt a host UUID made from the inventory name, for machines whose firmware repeats one.
compute_migration_override_uuid: false

# The UUID that libvirt reports for this host.
compute_migration_host_uuid: null

# Whether libvirt's TLS or TCP port and its certificates are set up.
compute_migration_configure_libvirt: true

# Nova's side is always set up. To leave migration alone, turn off compute_libvirt_migration_support. One of True.
compute_migration_configure_nova: true

# Whether libvirt's TLS or TCP socket is started and restarted.
compute_migration_manage_service: true

# The secret that all migration keys are derived from. Make one with `openssl rand -hex 32`.
compute_migration_secret: "{{ overcloud_migration_secret | default(none) }}"

# The directory on the node with the site's own certificates for QEMU. Unset, they are derived or in QEMU's usual
# place.
compute_migration_qemu_cert_dir: null

# The Ceph user, without `client.`. With it set, the node uses Ceph.
compute_rbd_libvirt_rbd_user: null

# The UUID of the libvirt secret, the same on all nodes and in Cinder. Unset, it is the cluster's fsid. Required with
# compute_rbd_libvirt_rbd_user.
compute_rbd_libvirt_rbd_secret_uuid: "{{ compute_rbd_fsid | default(none) }}"

# The pool of the ephemeral disks.
compute_rbd_libvirt_images_rbd_pool: "rbd"

# The cluster's configuration file on the node.
compute_rbd_libvirt_images_rbd_ceph_conf: "/etc/ceph/ceph.conf"

# The Glance store in this cluster, which an image is copied to before it is cloned.
compute_rbd_libvirt_images_rbd_glance_store_name: null

# Seconds between looks at such a copy.
compute_rbd_libvirt_images_rbd_glance_copy_poll_interval: null

# Seconds that such a copy may take.
compute_rbd_libvirt_images_rbd_glance_copy_timeout: null

# Seconds that connecting to the cluster may take.
compute_rbd_libvirt_rbd_connect_timeout: null

# Seconds between tries to delete a disk.
compute_rbd_libvirt_rbd_destroy_volume_retry_interval: null

# The tries to delete a disk.
compute_rbd_libvirt_rbd_destroy_volume_retries: null

# Whether ephemeral disks are in Ceph too, not only volumes. Unset, they are unless images_type says otherwise.
compute_rbd_ephemeral_storage: null

# The Ceph user's key, as `ceph auth get-key` prints it.
compute_rbd_libvirt_rbd_secret_key: null

# Whether libvirt is given the key.
compute_rbd_manage_libvirt_secret: true

# Whether Ceph's client packages are installed.
compute_rbd_manage_ceph_client: true

# The cluster's UUID.
compute_rbd_fsid: null

# The cluster's monitors. With them set, ceph.conf and the user's keyring are written. Without, they are the site's.
compute_rbd_mon_hosts: null
