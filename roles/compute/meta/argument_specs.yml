---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
argument_specs:
  main:
    short_description: The nova-compute service on libvirt and QEMU, with migration
    options:
      compute_enabled:
        description: Whether nova-compute runs.
        type: bool
        default: true
      compute_manage_service:
        description: Whether nova-compute is started, stopped and restarted.
        type: bool
        default: true
      compute_reserved_host_memory:
        description: MiB of memory that guests do not get.
        type: int
      compute_vnc_enabled:
        description: Whether guests have a VNC console.
        type: bool
        default: true
      compute_spice_enabled:
        description: Whether guests have a SPICE console.
        type: bool
        default: false
      compute_vncserver_proxyclient_address:
        description: Where the proxy reaches this node's consoles. Unset, it is its address on the nova_libvirt network.
        type: str
      compute_vncproxy_host:
        description: The host in the console URLs that users get. The default follows overcloud_controller_address.
        type: str
      compute_vncproxy_protocol:
        description: The scheme of the console URLs. One of http, https.
        type: str
        default: http
      compute_vncproxy_port:
        description: The port of the console URLs.
        type: int
        default: 6080
      compute_vncproxy_path:
        description: The path of the console URLs.
        type: str
        default: /vnc_auto.html
      compute_libvirt_compute_driver:
        description: The virtualisation driver.
        type: str
        default: libvirt.LibvirtDriver
      compute_libvirt_virt_type:
        description: The hypervisor. Use qemu where there is no KVM. One of kvm, qemu, lxc, parallels.
        type: str
        default: kvm
      compute_libvirt_cpu_mode:
        description: The CPU that guests see. Unset, it is host-model for kvm and qemu, and none otherwise. One of host-model,
          host-passthrough, custom, none.
        type: str
      compute_libvirt_vncserver_listen:
        description: Where consoles listen, with no password. Unset, it is the node's address on the nova_libvirt network.
        type: str
      compute_libvirt_migration_support:
        description: Whether the node is set up for live and cold migration.
        type: bool
        default: true
      compute_libvirt_manage_libvirt_services:
        description: Whether libvirt is started and restarted.
        type: bool
        default: true
      compute_migration_transport:
        description: How libvirt reaches its peer in a live migration. One of ssh.
        type: str
        default: ssh
      compute_migration_live_migration_inbound_addr:
        description: Where peers reach this node. Unset, it is its address on the nova_migration network.
        type: str
      compute_migration_client_port:
        description: The port of the SSH server that serves migrations. It is the same on all nodes.
        type: int
        default: 2022
      compute_migration_secret:
        description: The secret that all migration keys are derived from. Make one with `openssl rand -hex 32`. The default
          follows overcloud_migration_secret.
        type: raw
