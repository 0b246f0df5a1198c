---
- class: nova::compute
  prefix: compute
  file: nova
  section: vnc
  rows:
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
      puppet: ["nova::vncproxy::common::vncproxy_host"]
      tripleo: [NovaPublicIP]
      help: The host in the console URLs that users get.
    vncproxy_protocol:
      option: false
      required: true
      default: http
      fallback: controller_vncproxy_protocol
      choices: [http, https]
      puppet: ["nova::vncproxy::common::vncproxy_protocol"]
      help: The scheme of the console URLs.
    vncproxy_port:
      option: false
      type: int
      required: true
      default: 6080
      fallback: controller_vncproxy_port
      puppet: ["nova::vncproxy::common::vncproxy_port"]
      help: The port of the console URLs.
    vncproxy_path:
      option: false
      required: true
      default: /vnc_auto.html
      fallback: controller_vncproxy_path
      puppet: ["nova::vncproxy::common::vncproxy_path"]
      help: The path of the console URLs.
