---
- class: nova::vncproxy
  prefix: controller_vncproxy
  file: nova
  section: vnc
  rows:
    enabled:
      option: false
      type: bool
      default: true
      help: Whether the VNC proxy runs.
    manage_service:
      option: false
      type: bool
      default: true
      help: Whether the VNC proxy is started, stopped and restarted.
    ensure_package:
      option: false
      default: present
      choices: [present, installed]
      otherwise: Upgrade with playbook update, and pin versions in the package manager.
      help: Whether the packages are installed.
    host:
      option: novncproxy_host
      help: Where the VNC proxy listens. Unset, it is the node's address on the nova_vnc_proxy network.
    port:
      option: novncproxy_port
      type: int
      required: true
      default: 6080
      help: The VNC proxy's port.
    vncproxy_protocol:
      variable: controller_vncproxy_protocol
      option: false
      choices: [http, https]
      help: The scheme of the console URLs, for the computes that see this variable.
    vncproxy_path:
      variable: controller_vncproxy_path
      option: false
      help: The path of the console URLs, for the computes that see this variable.
    allow_noauth:
      option: false
      type: bool
      default: true
      help: Whether the proxy connects to consoles that have no authentication.
    allow_vencrypt:
      option: false
      type: bool
      default: false
      requires: [controller_vncproxy_vencrypt_cert, controller_vncproxy_vencrypt_key]
      help: Whether the proxy connects to consoles with VeNCrypt.
    vencrypt_ca:
      option: vencrypt_ca_certs
      help: The CA file of the consoles' certificates.
    vencrypt_cert:
      option: vencrypt_client_cert
      help: The client certificate file that is shown to the consoles.
    vencrypt_key:
      option: vencrypt_client_key
      help: The private key file of that certificate.
