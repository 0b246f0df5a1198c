---
# Parameters of TripleO's compute template that no single variable takes over, each with the reason.
- prefix: overcloud_tripleo
  rows:
    admin_password:
      secret: true
      tripleo: [AdminPassword]
      help: The password of Keystone's administrator.
      warn: No node needs it. Each service has a user of its own.
    nova_api_host:
      tripleo: [NovaApiHost]
      help: Where Nova's API is.
      warn: The catalog says where the API is. For consoles and metadata, set overcloud_controller_address.
    keystone_host:
      tripleo: [KeystoneHost]
      help: Where Keystone is.
      warn: Give the whole URL in overcloud_keystone_url.
    neutron_host:
      tripleo: [NeutronHost]
      help: Where Neutron is.
      warn: The catalog says where Neutron is. For another URL, set nova_neutron_endpoint_override.
    glance_endpoint:
      tripleo: [GlanceProtocol, GlanceHost, GlancePort]
      help: Where Glance is.
      warn: The catalog says where Glance is. For another URL, set nova_glance_endpoint_override.
    ml2:
      type: raw
      tripleo: [NeutronNetworkType, NeutronFlatNetworks, NeutronNetworkVLANRanges, NeutronMechanismDrivers]
      help: The types, ranges and drivers of Neutron's networks.
      warn: Only the Neutron server reads it. A compute node needs neutron_agent_tunnel_types and its bridge mappings.
    router_scheduling:
      type: raw
      tripleo: [NeutronL3HA, NeutronAllowL3AgentFailover]
      help: How routers survive the loss of a network node.
      warn: Only the Neutron server reads it.
    agent_mode:
      tripleo: [NeutronAgentMode]
      help: What the network nodes' L3 agents route.
      warn: Its dvr_snat is for network nodes. A compute node's mode is neutron_agent_agent_mode.
    uplink:
      tripleo: [NeutronPhysicalBridge, NeutronPublicInterface]
      help: The bridge of the physical network, and its interface.
      warn: Give both in neutron_agent_bridge_uplinks, as bridge:interface, with the interface's real name.
    uplink_raw_device:
      tripleo: [NeutronPublicInterfaceRawDevice]
      help: The interface that the uplink's VLAN is made on.
      warn: Make the host's VLANs and bonds in a deployment of the network stage.
    ceilometer_compute_agent:
      tripleo: [CeilometerComputeAgent]
      help: Whether compute nodes run Ceilometer's agent.
      warn: The agent runs wherever overcloud_telemetry_secret is set.
