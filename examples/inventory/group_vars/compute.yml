---
compute_reserved_host_memory: 2048
neutron_agent_bridge_mappings: ["datacentre:br-ex"]
