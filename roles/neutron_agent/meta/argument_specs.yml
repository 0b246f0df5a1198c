---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
argument_specs:
  main:
    short_description: Open vSwitch and Neutron's agents on a compute node
    description:
      - Open vSwitch and Neutron's agents on a compute node.
    options:
      neutron_agent_default_transport_url:
        description: The whole broker URL, in place of the neutron_agent_rabbit_* parts.
        type: raw
      neutron_agent_rabbit_hosts:
        description: The brokers, each a name or an address, with or without a port. It takes a list of words, or words
          separated by commas. The default follows overcloud_rabbit_hosts.
        type: raw
      neutron_agent_rabbit_port:
        description: The brokers' port. Unset, it is 5672, or 5671 with TLS. It takes a whole number. The default follows
          overcloud_rabbit_port.
        type: raw
      neutron_agent_rabbit_userid:
        description: The broker user. The default follows overcloud_rabbit_userid.
        type: str
      neutron_agent_rabbit_password:
        description: The broker user's password. The default follows overcloud_rabbit_password.
        type: raw
      neutron_agent_rabbit_virtual_host:
        description: The broker's virtual host. The default follows overcloud_rabbit_virtual_host.
        type: str
      neutron_agent_rabbit_use_ssl:
        description: Whether the brokers are reached over TLS. It takes true or false. The default follows overcloud_rabbit_use_ssl.
        type: raw
      neutron_agent_kombu_ssl_ca_certs:
        description: The CA of the brokers' certificates. Unset, it is the system's bundle. The default follows overcloud_rabbit_ca_file.
        type: str
      neutron_agent_rabbit_heartbeat_timeout_threshold:
        description: Seconds of silence after which a broker counts as down. It takes a whole number.
        type: raw
      neutron_agent_host:
        description: The name that the agents register under. It must be Nova's for this node. Unset, it is nova_host
          or the host name.
        type: str
      neutron_agent_debug:
        description: Whether the agents log at debug level. It takes true or false. The default follows overcloud_debug.
        type: raw
      neutron_agent_manage_service:
        description: Whether Open vSwitch and the agents are started and restarted, and the bridges made. It takes true
          or false.
        type: raw
        default: true
      neutron_agent_local_ip:
        description: Where tunnels end. Unset, it is the node's address on the neutron_tenant network.
        type: str
      neutron_agent_enable_tunneling:
        description: False turns tunnelling off, whatever neutron_agent_tunnel_types says. It takes true or false.
        type: raw
        default: true
      neutron_agent_tunnel_types:
        description: The kinds of tunnel. An empty list turns tunnelling off. One of vxlan, gre, geneve. It takes a list
          of words, or words separated by commas.
        type: raw
        default:
          - vxlan
      neutron_agent_bridge_mappings:
        description: Physical networks and their bridges, each as `physnet:bridge`. A missing bridge is made. It takes
          a list of words, or words separated by commas.
        type: raw
      neutron_agent_bridge_uplinks:
        description: Bridges and their interfaces, each as `bridge:interface`. One is attached only when its bridge is
          made. It takes a list of words, or words separated by commas.
        type: raw
      neutron_agent_datapath_type:
        description: The bridges' datapath. Unset, it is the kernel's. One of system, netdev.
        type: str
      neutron_agent_firewall_driver:
        description: What enforces security groups.
        type: str
        default: openvswitch
      neutron_agent_l2_population:
        description: Whether the server tells the agent where each port is. Unset, it does with distributed routing over
          tunnels. It takes true or false.
        type: raw
      neutron_agent_arp_responder:
        description: Whether the node answers ARP for remote ports itself. It needs l2_population. It takes true or false.
        type: raw
      neutron_agent_extensions:
        description: The agent's extensions, such as qos. It takes a list of words, or words separated by commas.
        type: raw
      neutron_agent_enable_distributed_routing:
        description: Whether the node routes for its own guests, with an L3 agent and a metadata agent. It takes true
          or false.
        type: raw
      neutron_agent_agent_mode:
        description: What the L3 agent routes. dvr_no_external suits a node that has no external network. One of dvr,
          dvr_no_external, dvr_snat.
        type: str
        default: dvr
      neutron_agent_interface_driver:
        description: What plugs routers into the bridges.
        type: str
        default: openvswitch
      neutron_agent_shared_secret:
        description: The secret that the metadata agent shares with Nova's metadata API. Required with neutron_agent_enable_distributed_routing.
          The default follows overcloud_metadata_secret.
        type: raw
      neutron_agent_metadata_host:
        description: Where Nova's metadata API is. Unset, it is the controllers' address. The default follows overcloud_controller_address.
        type: str
      neutron_agent_metadata_port:
        description: The port of Nova's metadata API. It takes a whole number. The default follows controller_api_metadata_listen_port.
        type: raw
      neutron_agent_metadata_protocol:
        description: The scheme of Nova's metadata API. Unset, it is http. One of http, https.
        type: str
      neutron_agent_auth_ca_cert:
        description: The file on the node with the CA of the metadata API's certificate.
        type: str
      neutron_agent_metadata_workers:
        description: The metadata agent's processes. Unset, Neutron decides. It takes a whole number.
        type: raw
