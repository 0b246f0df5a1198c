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
    reserved_host_memory:
      option: reserved_host_memory_mb
      type: int
      tripleo: [NovaReservedHostMemory]
      help: MiB of memory that guests do not get.
    vnc_enabled:
      option: vnc/enabled
      type: bool
      default: true
      help: Whether guests have a VNC console.
    spice_enabled:
      option: spice/enabled
      type: bool
      default: false
      conflicts: [compute_vnc_enabled]
      help: Whether guests have a SPICE console.
    vncserver_proxyclient_address:
      option: vnc/server_proxyclient_address
      when: compute_vnc_enabled
      help: Where the proxy reaches this node's consoles. Unset, it is its address on the nova_libvirt network.
    vncproxy_host:
      option: false
      fallback: overcloud_controller_address
      tripleo: [NovaPublicIP]
      help: The host in the console URLs that users get.
    vncproxy_protocol:
      option: false
      default: http
      choices: [http, https]
      help: The scheme of the console URLs.
    vncproxy_port:
      option: false
      type: int
      default: 6080
      help: The port of the console URLs.
    vncproxy_path:
      option: false
      default: /vnc_auto.html
      help: The path of the console URLs.
