---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
argument_specs:
  main:
    short_description: The nova-compute service on libvirt and QEMU, with migration
    description:
      - The nova-compute service on libvirt and QEMU, with migration.
    options:
      compute_enabled:
        description: Whether nova-compute runs. It takes true or false.
        type: raw
        default: true
      compute_manage_service:
        description: Whether nova-compute is started, stopped and restarted. It takes true or false.
        type: raw
        default: true
      compute_ensure_package:
        description: Whether the packages are installed. One of present, installed.
        type: str
        default: present
      compute_reserved_host_memory:
        description: MiB of memory that guests do not get. It takes a whole number.
        type: raw
      compute_reserved_host_disk:
        description: MiB of disk that guests do not get. It takes a whole number.
        type: raw
      compute_reserved_host_cpus:
        description: How many CPUs guests do not get. It takes a whole number.
        type: raw
      compute_reserved_huge_pages:
        description: Huge pages that guests do not get, each as `node:0,size:2048,count:64` or as a mapping. It takes
          a list.
        type: raw
      compute_cpu_shared_set:
        description: The CPUs for unpinned guests, such as `4-12,^8,15`. It takes a list of words, or words separated
          by commas.
        type: raw
      compute_cpu_dedicated_set:
        description: The CPUs for pinned guests, such as `16-31`. It takes a list of words, or words separated by commas.
        type: raw
      compute_vcpu_pin_set:
        description: The CPUs for all guests. Deprecated. Use compute_cpu_shared_set and compute_cpu_dedicated_set. It
          takes a list of words, or words separated by commas.
        type: raw
      compute_neutron_physnets_numa_nodes_mapping:
        description: For each physical network, the NUMA nodes that it is near. It takes a mapping.
        type: raw
      compute_neutron_tunnel_numa_nodes:
        description: The NUMA nodes that the tunnel networks are near. It takes a list of words, or words separated by
          commas.
        type: raw
      compute_virt_mkfs:
        description: The commands that format ephemeral disks, each as `os_type=command`. It takes a list.
        type: raw
      compute_monitors:
        description: The monitors whose figures are reported, such as cpu.virt_driver. It takes a list of words, or words
          separated by commas.
        type: raw
      compute_use_cow_images:
        description: Whether guests' disks are copy-on-write. It takes true or false.
        type: raw
      compute_force_raw_images:
        description: Whether cached images are converted to raw. It takes true or false.
        type: raw
      compute_mkisofs_cmd:
        description: The program that makes config drives.
        type: str
      compute_force_config_drive:
        description: Whether every guest gets a config drive. It takes true or false.
        type: raw
      compute_config_drive_format:
        description: The file system of config drives. One of iso9660, vfat.
        type: str
      compute_flat_injected:
        description: Whether network settings are written into guests' disks. It takes true or false.
        type: raw
      compute_heal_instance_info_cache_interval:
        description: Seconds between refreshes of a guest's network data. It takes a whole number.
        type: raw
      compute_update_resources_interval:
        description: Seconds between counts of the node's resources. It takes a whole number.
        type: raw
      compute_reboot_timeout:
        description: Seconds after which a stuck reboot is forced. 0 is never. It takes a whole number.
        type: raw
      compute_instance_build_timeout:
        description: Seconds after which a build counts as failed. 0 is never. It takes a whole number.
        type: raw
      compute_rescue_timeout:
        description: Seconds after which a rescue ends. 0 is never. It takes a whole number.
        type: raw
      compute_shutdown_timeout:
        description: Seconds that a guest gets to shut down. It takes a whole number.
        type: raw
      compute_resize_confirm_window:
        description: Seconds after which a resize confirms itself. 0 is never. It takes a whole number.
        type: raw
      compute_resume_guests_state_on_host_boot:
        description: Whether guests that ran before a reboot are started again. It takes true or false.
        type: raw
      compute_max_concurrent_builds:
        description: The most builds at once. It takes a whole number.
        type: raw
      compute_max_concurrent_live_migrations:
        description: The most outgoing live migrations at once. It takes a whole number.
        type: raw
      compute_sync_power_state_pool_size:
        description: How many guests' power states are checked at once. It takes a whole number.
        type: raw
      compute_sync_power_state_interval:
        description: Seconds between those checks. It takes a whole number.
        type: raw
      compute_default_access_ip_network_name:
        description: The network that gives a server its access address.
        type: str
      compute_default_ephemeral_format:
        description: The file system of ephemeral disks.
        type: str
      compute_running_deleted_instance_action:
        description: What happens to a guest that runs though its server is deleted. One of log, noop, reap, shutdown.
        type: str
      compute_running_deleted_instance_poll_interval:
        description: Seconds between searches for such guests. It takes a whole number.
        type: raw
      compute_running_deleted_instance_timeout:
        description: Seconds after its deletion before a guest counts as one. It takes a whole number.
        type: raw
      compute_block_device_allocate_retries:
        description: How often a new volume is checked before the build fails. It takes a whole number.
        type: raw
      compute_block_device_allocate_retries_interval:
        description: Seconds between those checks. It takes a whole number.
        type: raw
      compute_instance_usage_audit:
        description: Whether the node announces its servers regularly, for billing. It takes true or false.
        type: raw
      compute_instance_usage_audit_period:
        description: 'How often it does: hour, day, month or year.'
        type: str
      compute_image_type_exclude_list:
        description: The image formats that the node does not offer. It takes a list of words, or words separated by commas.
        type: raw
      compute_max_disk_devices_to_attach:
        description: The most disks on one guest. -1 is no limit. It takes a whole number.
        type: raw
      compute_consecutive_build_service_disable_threshold:
        description: Above 0, failed builds count against the node in scheduling. It takes a whole number.
        type: raw
      compute_live_migration_wait_for_vif_plug:
        description: Whether a live migration waits until the target's ports are ready. It takes true or false.
        type: raw
      compute_aggregates:
        description: The aggregates that playbook resources puts this node in. It takes a list of words, or words separated
          by commas.
        type: raw
      compute_vnc_enabled:
        description: Whether guests have a VNC console. It takes true or false.
        type: raw
        default: true
      compute_spice_enabled:
        description: Whether guests have a SPICE console. It takes true or false.
        type: raw
        default: false
      compute_vncserver_proxyclient_address:
        description: Where the proxy reaches this node's consoles. Unset, it is its address on the nova_libvirt network.
        type: str
      compute_vncproxy_host:
        description: The host in the console URLs that users get. The default follows overcloud_controller_address.
        type: str
      compute_vncproxy_protocol:
        description: The scheme of the console URLs. One of http, https. The default follows controller_vncproxy_protocol.
        type: str
      compute_vncproxy_port:
        description: The port of the console URLs. It takes a whole number. The default follows controller_vncproxy_port.
        type: raw
      compute_vncproxy_path:
        description: The path of the console URLs. The default follows controller_vncproxy_path.
        type: str
      compute_pci_device_specs:
        description: The PCI devices that guests may get, each a mapping such as {vendor_id, product_id} or {address}.
          It takes a list.
        type: raw
      compute_pci_report_in_placement:
        description: Whether those devices are reported to Placement. Once on, it must stay on. It takes true or false.
        type: raw
      compute_mdev_types:
        description: Mediated device types, each with its `device_addresses`, `mdev_class` and `max_instances`. It takes
          a mapping.
        type: raw
      compute_provider_custom_inventories:
        description: Resource providers, each with its `name` or `uuid` (unset, this node), `inventories` and `traits`.
          It takes a list.
        type: raw
      compute_provider_schema_version:
        description: The version of the provider file's format.
        type: str
        default: '1.0'
      compute_provider_config_location:
        description: The directory of the provider files.
        type: str
        default: /etc/nova/provider_config
      compute_provider_config_file:
        description: The name of the provider file.
        type: str
        default: provider.yaml
      compute_node_uuid:
        description: The UUID in this node's compute_id file. Unset, a reinstalled node gets back the one that Nova knows
          it by. Not before Nova 27.
        type: str
      compute_libvirt_ensure_package:
        description: Whether the packages are installed. One of present, installed.
        type: str
        default: present
      compute_libvirt_compute_driver:
        description: The virtualisation driver.
        type: str
        default: libvirt.LibvirtDriver
      compute_libvirt_virt_type:
        description: The hypervisor. Use qemu where there is no KVM. One of kvm, qemu, lxc, parallels.
        type: str
        default: kvm
      compute_libvirt_vncserver_listen:
        description: Where consoles listen, with no password. Unset, it is the node's address on the nova_libvirt network.
        type: str
      compute_libvirt_migration_support:
        description: Whether the node is set up for live and cold migration. It takes true or false.
        type: raw
        default: true
      compute_libvirt_manage_libvirt_services:
        description: Whether libvirt is started and restarted. It takes true or false.
        type: raw
        default: true
      compute_libvirt_service_name:
        description: The unit of libvirt's daemon. Unset, it is the distribution's.
        type: str
      compute_libvirt_virtlock_service_name:
        description: The unit of libvirt's lock daemon, if it is to be kept running. It is never restarted.
        type: str
      compute_libvirt_virtlog_service_name:
        description: The unit of libvirt's log daemon, if it is to be kept running. It is never restarted.
        type: str
      compute_libvirt_cpu_mode:
        description: The CPU that guests see. Unset, it is host-model for kvm and qemu, and none otherwise. One of host-model,
          host-passthrough, custom, none.
        type: str
      compute_libvirt_cpu_models:
        description: The CPU models that guests may see, plainest first. They go with CPU mode custom. It takes a list
          of words, or words separated by commas.
        type: raw
      compute_libvirt_cpu_model_extra_flags:
        description: CPU flags to add or, with a leading minus, to take away. It takes a list of words, or words separated
          by commas.
        type: raw
      compute_libvirt_cpu_power_management:
        description: Whether dedicated CPUs that no guest uses are powered down. Not before Nova 27. It takes true or
          false.
        type: raw
      compute_libvirt_cpu_power_management_strategy:
        description: How they are powered down. Not before Nova 27. One of cpu_state, governor.
        type: str
      compute_libvirt_cpu_power_governor_low:
        description: The governor of an unused CPU. Not before Nova 27.
        type: str
      compute_libvirt_cpu_power_governor_high:
        description: The governor of a CPU in use. Not before Nova 27.
        type: str
      compute_libvirt_images_type:
        description: How guests' disks are stored. One of default, flat, lvm, ploop, qcow2, raw, rbd.
        type: str
      compute_libvirt_preallocate_images:
        description: Whether a disk's space is claimed when it is made. One of none, space.
        type: str
      compute_libvirt_snapshot_image_format:
        description: The format of snapshots. One of qcow2, raw, vdi, vmdk.
        type: str
      compute_libvirt_snapshots_directory:
        description: Where snapshots wait for their upload.
        type: str
      compute_libvirt_disk_cachemodes:
        description: The cache mode for each kind of disk, as a mapping or as `kind=mode` words. It takes a mapping, or
          a list of name=value words.
        type: raw
      compute_libvirt_hw_machine_type:
        description: The machine type for each architecture, as a mapping or as `arch=type` words. It takes a mapping,
          or a list of name=value words.
        type: raw
      compute_libvirt_hw_disk_discard:
        description: What a guest's discard requests do. One of ignore, unmap.
        type: str
      compute_libvirt_inject_password:
        description: Whether the admin password is written into guests' disks. It takes true or false.
        type: raw
      compute_libvirt_inject_key:
        description: Whether the SSH key is written into guests' disks. It takes true or false.
        type: raw
      compute_libvirt_inject_partition:
        description: The partition that is written to. -1 searches for it, and -2 forbids it. It takes a whole number.
        type: raw
      compute_libvirt_sysinfo_serial:
        description: Where the serial number in guests' BIOS comes from. One of auto, hardware, none, os, unique.
        type: str
      compute_libvirt_enabled_perf_events:
        description: The performance events that are counted for guests. It takes a list of words, or words separated
          by commas.
        type: raw
      compute_libvirt_device_detach_attempts:
        description: How often the detaching of a device is tried. It takes a whole number.
        type: raw
      compute_libvirt_device_detach_timeout:
        description: Seconds to wait for each attempt. It takes a whole number.
        type: raw
      compute_libvirt_rx_queue_size:
        description: The size of virtio's receive queues. One of 256, 512, 1024. It takes a whole number.
        type: raw
      compute_libvirt_tx_queue_size:
        description: The size of virtio's transmit queues. One of 256, 512, 1024. It takes a whole number.
        type: raw
      compute_libvirt_max_queues:
        description: The most queues on a multiqueue interface. It takes a whole number.
        type: raw
      compute_libvirt_file_backed_memory:
        description: MiB of guest memory that is kept in files. It needs a memory ratio of 1. It takes a whole number.
        type: raw
      compute_libvirt_volume_use_multipath:
        description: Whether volumes are attached over several paths. It takes true or false.
        type: raw
      compute_libvirt_volume_enforce_multipath:
        description: Whether an attachment fails when multipathd is not running. Not before Nova 27. It takes true or
          false.
        type: raw
      compute_libvirt_num_volume_scan_tries:
        description: How often the node looks for a newly attached volume. It takes a whole number.
        type: raw
      compute_libvirt_nfs_mount_point_base:
        description: Where NFS volumes are mounted.
        type: str
      compute_libvirt_nfs_mount_options:
        description: The options that they are mounted with.
        type: str
      compute_libvirt_ceph_mount_point_base:
        description: Where CephFS shares are mounted. Not before Nova 27.
        type: str
      compute_libvirt_ceph_mount_options:
        description: The options that they are mounted with. Not before Nova 27. It takes a list of words, or words separated
          by commas.
        type: raw
      compute_libvirt_num_pcie_ports:
        description: How many PCIe ports a guest has. It takes a whole number.
        type: raw
      compute_libvirt_mem_stats_period_seconds:
        description: Seconds between readings of a guest's memory use. 0 is never. It takes a whole number.
        type: raw
      compute_libvirt_pmem_namespaces:
        description: Persistent memory for guests, each as a label, a colon and its namespaces. It takes a list of words,
          or words separated by commas.
        type: raw
      compute_libvirt_swtpm_enabled:
        description: Whether guests can have an emulated TPM. It installs swtpm. It takes true or false.
        type: raw
      compute_libvirt_swtpm_user:
        description: The user that swtpm runs as.
        type: str
      compute_libvirt_swtpm_group:
        description: The group that swtpm runs as.
        type: str
      compute_libvirt_supported_tpm_secret_security:
        description: The ways of keeping a TPM's secret that the node offers. Not before Nova 32. It takes a list of words,
          or words separated by commas.
        type: raw
      compute_libvirt_use_default_aio_mode_for_volumes:
        description: Whether QEMU chooses the AIO mode of volumes. Not before Nova 32. It takes true or false.
        type: raw
      compute_libvirt_wait_soft_reboot_seconds:
        description: Seconds that a guest gets for a soft reboot. It takes a whole number.
        type: raw
      compute_libvirt_tb_cache_size:
        description: MiB of translation cache for each emulated guest. Not before Nova 27. It takes a whole number.
        type: raw
      compute_libvirt_num_memory_encrypted_guests:
        description: The most guests with encrypted memory. Not after Nova 33. It takes a whole number.
        type: raw
      compute_libvirt_guests_on_boot:
        description: What libvirt does at boot with the guests that ran before. One of start, ignore.
        type: str
      compute_libvirt_guests_on_shutdown:
        description: What libvirt does with the guests when the node shuts down. One of suspend, shutdown.
        type: str
      compute_libvirt_guests_start_delay:
        description: Seconds between the starts of two guests. It takes a whole number.
        type: raw
      compute_libvirt_guests_parallel_shutdown:
        description: How many guests are shut down at once. It takes a whole number.
        type: raw
      compute_libvirt_guests_shutdown_timeout:
        description: Seconds that guests get to shut down. It takes a whole number.
        type: raw
      compute_libvirt_guests_bypass_cache:
        description: Whether suspended guests are saved past the page cache. It takes true or false.
        type: raw
      compute_libvirt_guests_sync_time:
        description: Whether a resumed guest's clock is set. It takes true or false.
        type: raw
      compute_libvirt_guests_enabled:
        description: Ignored. Unit libvirt-guests is left as it is, because stopping it shuts every guest down.
        type: raw
      compute_libvirt_guests_manage_service:
        description: Ignored. Unit libvirt-guests is left as it is, because stopping it shuts every guest down.
        type: raw
      compute_libvirt_guests_package_ensure:
        description: Ignored. The unit comes with libvirt's package.
        type: raw
      compute_migration_transport:
        description: How libvirt reaches its peer in a live migration. Cold migration always uses SSH. tcp needs SASL.
          One of ssh, tls, tcp.
        type: str
        default: ssh
      compute_migration_live_migration_inbound_addr:
        description: Where peers reach this node. Unset, it is its address on the nova_migration network.
        type: str
      compute_migration_migration_inbound_addr:
        description: Where peers reach this node in a cold migration or a resize. Unset, it is the same as for a live
          one. Not before Nova 29.
        type: str
      compute_migration_live_migration_with_native_tls:
        description: Whether QEMU encrypts guests' memory and disks on their way. Unset, it does when the transport is
          tls. It takes true or false.
        type: raw
      compute_migration_live_migration_tunnelled:
        description: Whether guests' memory goes through libvirt's own connection. Nova has deprecated it. It takes true
          or false.
        type: raw
      compute_migration_live_migration_bandwidth:
        description: MiB a second that a migration may use. 0 lets the hypervisor choose. It takes a whole number.
        type: raw
      compute_migration_live_migration_downtime:
        description: Milliseconds for which a guest may be paused at the switch. It takes a whole number.
        type: raw
      compute_migration_live_migration_downtime_steps:
        description: The steps by which the allowed pause rises to live_migration_downtime. It takes a whole number.
        type: raw
      compute_migration_live_migration_downtime_delay:
        description: Seconds between those steps, for each GiB to move. It takes a whole number.
        type: raw
      compute_migration_live_migration_completion_timeout:
        description: Seconds that a migration may take, for each GiB to move. 0 is no limit. It takes a whole number.
        type: raw
      compute_migration_live_migration_timeout_action:
        description: What becomes of a migration that runs out of time. One of abort, force_complete.
        type: str
      compute_migration_live_migration_parallel_connections:
        description: The connections that carry a guest's memory. Not before Nova 33. It takes a whole number.
        type: raw
      compute_migration_live_migration_monitor_interval:
        description: The interval at which a migration's progress is recorded. Not before Nova 34. It takes a whole number.
        type: raw
      compute_migration_live_migration_permit_post_copy:
        description: Whether a guest may start on its new host before all its memory is there. It takes true or false.
        type: raw
      compute_migration_live_migration_permit_auto_converge:
        description: Whether a busy guest is slowed so that its migration can finish. It takes true or false.
        type: raw
      compute_migration_client_user:
        description: The account that libvirt logs in to over SSH. Another than nova needs compute_migration_client_port
          22.
        type: str
        default: nova
      compute_migration_client_port:
        description: The port of the SSH server that serves migrations, the same on all nodes. 22 means the node's own
          server. It takes a whole number.
        type: raw
        default: 2022
      compute_migration_client_extraparams:
        description: Further parameters of the URI that libvirt dials, such as pkipath. It takes a mapping.
        type: raw
      compute_migration_listen_address:
        description: The address that libvirt's TLS or TCP port listens on. Unset, it is the one that peers dial.
        type: str
      compute_migration_auth:
        description: What libvirt's port asks of a peer, besides a certificate. SASL's accounts are the site's to set
          up. One of none, sasl.
        type: str
        default: none
      compute_migration_cert_file:
        description: The file on the node with libvirt's server certificate. Unset, certificates come from the migration
          secret.
        type: str
      compute_migration_key_file:
        description: The file on the node with the key of that certificate.
        type: str
      compute_migration_ca_file:
        description: The file on the node with the CA that peers' certificates must come from.
        type: str
      compute_migration_crl_file:
        description: The file on the node that lists revoked certificates.
        type: str
      compute_migration_override_uuid:
        description: Give libvirt a host UUID made from the inventory name, for machines whose firmware repeats one. It
          takes true or false.
        type: raw
        default: false
      compute_migration_host_uuid:
        description: The UUID that libvirt reports for this host.
        type: str
      compute_migration_configure_libvirt:
        description: Whether libvirt's TLS or TCP port and its certificates are set up. It takes true or false.
        type: raw
        default: true
      compute_migration_configure_nova:
        description: Nova's side is always set up. To leave migration alone, turn off compute_libvirt_migration_support.
          One of True. It takes true or false.
        type: raw
        default: true
      compute_migration_manage_service:
        description: Whether libvirt's TLS or TCP socket is started and restarted. It takes true or false.
        type: raw
        default: true
      compute_migration_use_tls:
        description: The old switch for TLS. Refused. Set compute_migration_transport to tls It takes true or false.
        type: raw
      compute_migration_libvirt_version:
        description: The version of libvirt. Ignored. Every supported libvirt is started by its sockets.
        type: raw
      compute_migration_modular_libvirt:
        description: Whether libvirt runs as several daemons. Ignored. The node's distribution decides. It takes true
          or false.
        type: raw
      compute_migration_live_migration_progress_timeout:
        description: Seconds that a migration could go without progress. Ignored. Use compute_migration_live_migration_completion_timeout.
          It takes a whole number.
        type: raw
      compute_migration_live_migration_flag:
        description: libvirt's flags for a live migration. Ignored. Nova works out the flags from the other live_migration
          options. It takes a list of words, or words separated by commas.
        type: raw
      compute_migration_block_migration_flag:
        description: libvirt's flags for a block migration. Ignored. Nova works out the flags from the other live_migration
          options. It takes a list of words, or words separated by commas.
        type: raw
      compute_migration_secret:
        description: The secret that all migration keys are derived from. Make one with `openssl rand -hex 32`. The default
          follows overcloud_migration_secret.
        type: raw
      compute_migration_qemu_cert_dir:
        description: The directory on the node with the site's own certificates for QEMU. Unset, they are derived or in
          QEMU's usual place.
        type: str
      compute_rbd_libvirt_rbd_user:
        description: The Ceph user, without `client.`. With it set, the node uses Ceph.
        type: str
      compute_rbd_libvirt_rbd_secret_uuid:
        description: The UUID of the libvirt secret, the same on all nodes and in Cinder. Unset, it is the cluster's fsid.
          Required with compute_rbd_libvirt_rbd_user. The default follows compute_rbd_fsid.
        type: str
      compute_rbd_libvirt_images_rbd_pool:
        description: The pool of the ephemeral disks.
        type: str
        default: rbd
      compute_rbd_libvirt_images_rbd_ceph_conf:
        description: The cluster's configuration file on the node.
        type: str
        default: /etc/ceph/ceph.conf
      compute_rbd_libvirt_images_rbd_glance_store_name:
        description: The Glance store in this cluster, which an image is copied to before it is cloned.
        type: str
      compute_rbd_libvirt_images_rbd_glance_copy_poll_interval:
        description: Seconds between looks at such a copy. It takes a whole number.
        type: raw
      compute_rbd_libvirt_images_rbd_glance_copy_timeout:
        description: Seconds that such a copy may take. It takes a whole number.
        type: raw
      compute_rbd_libvirt_rbd_connect_timeout:
        description: Seconds that connecting to the cluster may take. It takes a whole number.
        type: raw
      compute_rbd_libvirt_rbd_destroy_volume_retry_interval:
        description: Seconds between tries to delete a disk. It takes a whole number.
        type: raw
      compute_rbd_libvirt_rbd_destroy_volume_retries:
        description: The tries to delete a disk. It takes a whole number.
        type: raw
      compute_rbd_ephemeral_storage:
        description: Whether ephemeral disks are in Ceph too, not only volumes. Unset, they are unless images_type says
          otherwise. It takes true or false.
        type: raw
      compute_rbd_libvirt_rbd_secret_key:
        description: The Ceph user's key, as `ceph auth get-key` prints it.
        type: raw
      compute_rbd_manage_libvirt_secret:
        description: Whether libvirt is given the key. It takes true or false.
        type: raw
        default: true
      compute_rbd_manage_ceph_client:
        description: Whether Ceph's client packages are installed. It takes true or false.
        type: raw
        default: true
      compute_rbd_rbd_keyring:
        description: The Ceph entity whose key was fetched from the cluster. Ignored. Give the key itself in compute_rbd_libvirt_rbd_secret_key.
        type: raw
      compute_rbd_ceph_client_ensure:
        description: The state of Ceph's client packages. Ignored. Missing packages are installed, and the update playbook
          upgrades them.
        type: raw
      compute_rbd_package_ensure:
        description: The state of QEMU's RBD driver. Ignored. Missing packages are installed, and the update playbook
          upgrades them.
        type: raw
      compute_rbd_fsid:
        description: The cluster's UUID.
        type: str
      compute_rbd_mon_hosts:
        description: The cluster's monitors. With them set, ceph.conf and the user's keyring are written. Without, they
          are the site's. It takes a list of words, or words separated by commas.
        type: raw
