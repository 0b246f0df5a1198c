---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
# A variable that is null writes no option.

# Whether nova-compute runs.
compute_enabled: true

# Whether nova-compute is started, stopped and restarted.
compute_manage_service: true

# MiB of memory that guests do not get.
compute_reserved_host_memory: null

# Whether guests have a VNC console.
compute_vnc_enabled: true

# Whether guests have a SPICE console.
compute_spice_enabled: false

# Where the proxy reaches this node's consoles. Unset, it is its address on the nova_libvirt network.
compute_vncserver_proxyclient_address: null

# The host in the console URLs that users get.
compute_vncproxy_host: "{{ overcloud_controller_address | default(none) }}"

# The scheme of the console URLs. One of http, https.
compute_vncproxy_protocol: "http"

# The port of the console URLs.
compute_vncproxy_port: 6080

# The path of the console URLs.
compute_vncproxy_path: "/vnc_auto.html"

# The virtualisation driver.
compute_libvirt_compute_driver: "libvirt.LibvirtDriver"

# The hypervisor. Use qemu where there is no KVM. One of kvm, qemu, lxc, parallels.
compute_libvirt_virt_type: "kvm"

# The CPU that guests see. Unset, it is host-model for kvm and qemu, and none otherwise. One of host-model, host-
# passthrough, custom, none.
compute_libvirt_cpu_mode: null

# Where consoles listen, with no password. Unset, it is the node's address on the nova_libvirt network.
compute_libvirt_vncserver_listen: null

# Whether the node is set up for live and cold migration.
compute_libvirt_migration_support: true

# Whether libvirt is started and restarted.
compute_libvirt_manage_libvirt_services: true

# How libvirt reaches its peer in a live migration. One of ssh.
compute_migration_transport: "ssh"

# Where peers reach this node. Unset, it is its address on the nova_migration network.
compute_migration_live_migration_inbound_addr: null

# The port of the SSH server that serves migrations. It is the same on all nodes.
compute_migration_client_port: 2022

# The secret that all migration keys are derived from. Make one with `openssl rand -hex 32`.
compute_migration_secret: "{{ overcloud_migration_secret | default(none) }}"
