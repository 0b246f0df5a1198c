---
- class: neutron
  prefix: neutron_agent
  file: neutron
  section: DEFAULT
  rows:
    default_transport_url:
      option: transport_url
      secret: true
      help: The whole broker URL, in place of the neutron_agent_rabbit_* parts.
    rabbit_hosts:
      option: false
      type: list
      fallback: overcloud_rabbit_hosts
      help: The brokers, each a name or an address, with or without a port.
    rabbit_port:
      option: false
      type: int
      fallback: overcloud_rabbit_port
      help: The brokers' port. Unset, it is 5672, or 5671 with TLS.
    rabbit_userid:
      option: false
      puppet: ["neutron::rabbit_user"]
      fallback: overcloud_rabbit_userid
      help: The broker user.
    rabbit_password:
      option: false
      secret: true
      fallback: overcloud_rabbit_password
      help: The broker user's password.
    rabbit_virtual_host:
      option: false
      fallback: overcloud_rabbit_virtual_host
      help: The broker's virtual host.
    rabbit_use_ssl:
      option: oslo_messaging_rabbit/ssl
      type: bool
      fallback: overcloud_rabbit_use_ssl
      help: Whether the brokers are reached over TLS.
    kombu_ssl_ca_certs:
      option: oslo_messaging_rabbit/ssl_ca_file
      fallback: overcloud_rabbit_ca_file
      requires: [neutron_agent_rabbit_use_ssl]
      help: The CA of the brokers' certificates. Unset, it is the system's bundle.
    rabbit_heartbeat_timeout_threshold:
      option: oslo_messaging_rabbit/heartbeat_timeout_threshold
      type: int
      help: Seconds of silence after which a broker counts as down.
    host:
      help: The name that the agents register under. It must be Nova's for this node. Unset, it is nova_host or the host name.
    debug:
      type: bool
      puppet: ["neutron::logging::debug"]
      fallback: overcloud_debug
      help: Whether the agents log at debug level.

- class: neutron::agents::ml2::ovs
  prefix: neutron_agent
  file: neutron_openvswitch
  section: ovs
  rows:
    manage_service:
      option: false
      type: bool
      default: true
      help: Whether Open vSwitch and the agents are started and restarted, and the bridges made.
    local_ip:
      help: Where tunnels end. Unset, it is the node's address on the neutron_tenant network.
    enable_tunneling:
      option: false
      type: bool
      default: true
      tripleo: [NeutronEnableTunnelling]
      help: False turns tunnelling off, whatever neutron_agent_tunnel_types says.
    tunnel_types:
      option: false
      type: list
      default: [vxlan]
      choices: [vxlan, gre, geneve]
      tripleo: [NeutronTunnelTypes]
      help: The kinds of tunnel. An empty list turns tunnelling off.
    bridge_mappings:
      option: false
      type: list
      tripleo: [NeutronBridgeMappings]
      help: Physical networks and their bridges, each as `physnet:bridge`. A missing bridge is made.
    bridge_uplinks:
      option: false
      type: list
      help: Bridges and their interfaces, each as `bridge:interface`. One is attached only when its bridge is made.
    datapath_type:
      choices: [system, netdev]
      help: The bridges' datapath. Unset, it is the kernel's.
    firewall_driver:
      option: securitygroup/firewall_driver
      default: openvswitch
      tripleo: [NeutronOVSFirewallDriver]
      help: What enforces security groups.
    l2_population:
      option: agent/l2_population
      type: bool
      tripleo: [NeutronEnableL2Pop]
      help: Whether the server tells the agent where each port is. Unset, it does with distributed routing over tunnels.
    arp_responder:
      option: agent/arp_responder
      type: bool
      tripleo: [NeutronEnableARPResponder]
      help: Whether the node answers ARP for remote ports itself. It needs l2_population.
    extensions:
      option: agent/extensions
      type: list
      tripleo: [NeutronAgentExtensions]
      help: The agent's extensions, such as qos.
    enable_distributed_routing:
      option: agent/enable_distributed_routing
      type: bool
      tripleo: [NeutronDVR, NeutronEnableDVR]
      help: Whether the node routes for its own guests, with an L3 agent and a metadata agent.
