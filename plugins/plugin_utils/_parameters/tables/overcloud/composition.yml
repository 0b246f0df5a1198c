---
- prefix: overcloud
  rows:
    controller_group:
      default: controller
      help: The inventory group of the controllers.
    compute_group:
      default: compute
      help: The inventory group of the compute nodes.
    object_storage_group:
      default: object_storage
      help: The inventory group of the Swift storage nodes.
    object_proxy_group:
      default: object_proxy
      help: The inventory group of the Swift proxies, which get the rings.
    enable_neutron_agent:
      type: bool
      default: true
      help: Whether the playbooks give compute nodes the Open vSwitch agent. Turn it off for OVN.
    networks:
      type: dict
      help: This host's address on each network, by the network's name. Any other network means ansible_host.
    service_net_map:
      type: dict
      tripleo: [ServiceNetMap]
      help: The network that each service binds to and is reached on.
    extra_config:
      tripleo: [ExtraConfig]
      type: dict
      help: Options for the whole site, by service, section and name. A value of null removes the option.
    role_extra_config:
      tripleo: [NovaComputeExtraConfig, ComputeExtraConfig, ObjectStorageExtraConfig]
      type: dict
      help: Options for a group. They win over overcloud_extra_config.
    node_extra_config:
      type: dict
      help: Options for one host. They win over overcloud_role_extra_config.
    node_data:
      tripleo: [NodeDataLookup]
      type: dict
      help: Options by machine UUID. They win over all others.
    machine_uuid:
      help: This host's machine UUID, for a plan. A deployment reads it from the node.
    distribution:
      default: debian
      choices: [debian, ubuntu, el]
      help: The nodes' distribution, for a plan. A deployment reads it from the node, and saves a call if this is right.
    nova_release:
      type: int
      default: 31
      help: Nova's major version, for a plan and for nodes that have no Nova yet.
    ignored_variables:
      type: list
      help: The site's own variables that look like a misspelling of one of ours.
    removed_hosts:
      type: list
      help: Hosts that are still in the inventory, and that no playbook may configure.
