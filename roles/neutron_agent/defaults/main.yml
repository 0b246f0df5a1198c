---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
# A variable that is null writes no option.

# The whole broker URL, in place of the neutron_agent_rabbit_* parts.
neutron_agent_default_transport_url: null

# The brokers, each a name or an address, with or without a port.
neutron_agent_rabbit_hosts: "{{ overcloud_rabbit_hosts | default(none) }}"

# The brokers' port. Unset, it is 5672, or 5671 with TLS.
neutron_agent_rabbit_port: "{{ overcloud_rabbit_port | default(none) }}"

# The broker user.
neutron_agent_rabbit_userid: "{{ overcloud_rabbit_userid | default(none) }}"

# The broker user's password.
neutron_agent_rabbit_password: "{{ overcloud_rabbit_password | default(none) }}"

# The broker's virtual host.
neutron_agent_rabbit_virtual_host: "{{ overcloud_rabbit_virtual_host | default(\"/\") }}"

# Whether the brokers are reached over TLS.
neutron_agent_rabbit_use_ssl: "{{ overcloud_rabbit_use_ssl | default(false) }}"

# The CA of the brokers' certificates. Unset, it is the system's bundle.
neutron_agent_kombu_ssl_ca_certs: "{{ overcloud_rabbit_ca_file | default(none) }}"

# Seconds of silence after which a broker counts as down.
neutron_agent_rabbit_heartbeat_timeout_threshold: null

# The name that the agents register under. It must be Nova's for this node. Unset, it is nova_host or the host name.
neutron_agent_host: null

# Whether the agents log at debug level.
neutron_agent_debug: "{{ overcloud_debug | default(false) }}"

# Whether Open vSwitch and the agents are started and restarted, and the bridges made.
neutron_agent_manage_service: true

# Where tunnels end. Unset, it is the node's address on the neutron_tenant network.
neutron_agent_local_ip: null

# False turns tunnelling off, whatever neutron_agent_tunnel_types says.
neutron_agent_enable_tunneling: true

# The kinds of tunnel. An empty list turns tunnelling off. One of vxlan, gre, geneve.
neutron_agent_tunnel_types: ["vxlan"]

# Physical networks and their bridges, each as `physnet:bridge`. A missing bridge is made.
neutron_agent_bridge_mappings: null

# Bridges and their interfaces, each as `bridge:interface`. One is attached only when its bridge is made.
neutron_agent_bridge_uplinks: null

# The bridges' datapath. Unset, it is the kernel's. One of system, netdev.
neutron_agent_datapath_type: null

# What enforces security groups.
neutron_agent_firewall_driver: "openvswitch"

# Whether the server tells the agent where each port is. Unset, it does with distributed routing over tunnels.
neutron_agent_l2_population: null

# Whether the node answers ARP for remote ports itself. It needs l2_population.
neutron_agent_arp_responder: null

# The agent's extensions, such as qos.
neutron_agent_extensions: null

# Whether the node routes for its own guests, with an L3 agent and a metadata agent.
neutron_agent_enable_distributed_routing: null

# What the L3 agent routes. dvr_no_external suits a node that has no external network. One of dvr, dvr_no_external,
# dvr_snat.
neutron_agent_agent_mode: "dvr"

# What plugs routers into the bridges.
neutron_agent_interface_driver: "openvswitch"

# The secret that the metadata agent shares with Nova's metadata API. Required with
# neutron_agent_enable_distributed_routing.
neutron_agent_shared_secret: "{{ overcloud_metadata_secret | default(none) }}"

# Where Nova's metadata API is. Unset, it is the controllers' address.
neutron_agent_metadata_host: "{{ overcloud_controller_address | default(none) }}"

# The port of Nova's metadata API.
neutron_agent_metadata_port: "{{ controller_api_metadata_listen_port | default(8775) }}"

# The scheme of Nova's metadata API. Unset, it is http. One of http, https.
neutron_agent_metadata_protocol: null

# The file on the node with the CA of the metadata API's certificate.
neutron_agent_auth_ca_cert: null

# The metadata agent's processes. Unset, Neutron decides.
neutron_agent_metadata_workers: null
