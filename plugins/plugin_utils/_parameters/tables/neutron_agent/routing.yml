---
- class: neutron::agents::l3
  prefix: neutron_agent
  file: neutron_l3
  section: DEFAULT
  when: neutron_agent_enable_distributed_routing
  rows:
    agent_mode:
      default: dvr
      required: true
      choices: [dvr, dvr_no_external, dvr_snat]
      tripleo: [NeutronComputeAgentMode]
      help: What the L3 agent routes. dvr_no_external suits a node that has no external network.
    interface_driver:
      default: openvswitch
      help: What plugs routers into the bridges.

- class: neutron::agents::metadata
  prefix: neutron_agent
  file: neutron_metadata
  section: DEFAULT
  when: neutron_agent_enable_distributed_routing
  rows:
    shared_secret:
      option: metadata_proxy_shared_secret
      secret: true
      required: true
      fallback: overcloud_metadata_secret
      help: The secret that the metadata agent shares with Nova's metadata API.
    metadata_host:
      option: nova_metadata_host
      fallback: overcloud_controller_address
      puppet: ["neutron::agents::metadata::metadata_ip"]
      help: Where Nova's metadata API is. Unset, it is the controllers' address.
    metadata_port:
      option: nova_metadata_port
      type: int
      fallback: controller_api_metadata_listen_port
      help: The port of Nova's metadata API.
    metadata_protocol:
      option: nova_metadata_protocol
      choices: [http, https]
      help: The scheme of Nova's metadata API. Unset, it is http.
    auth_ca_cert:
      help: The file on the node with the CA of the metadata API's certificate.
    metadata_workers:
      type: int
      tripleo: [NeutronMetadataWorkers]
      help: The metadata agent's processes. Unset, Neutron decides.
