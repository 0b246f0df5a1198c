---
retire_host: "{{ retire_targets.hosts[inventory_hostname] }}"
retire_reachable: "{{ retire_ping is not unreachable }}"
retire_parallel: "{{ overcloud_drain_parallel | default(2, true) | int }}"

# What every call of nova_drain has in common.
retire_drain:
  cloud: "{{ api_access_cloud }}"
  host: "{{ retire_host.name }}"
  disabled_reason: "{{ overcloud_drain_reason | default('Being removed' if retire_removing else 'Drained', true) }}"
  max_parallel: "{{ retire_parallel }}"
  migration_timeout: "{{ overcloud_drain_timeout | default(3600, true) }}"
  evacuate: "{{ overcloud_evacuate | default(false) | bool and retire_host.state == 'down' }}"

# Under their Debian and their RDO names.
retire_compute_units: [nova-compute.service, openstack-nova-compute.service]
retire_agent_units:
  - neutron-openvswitch-agent.service
  - neutron-l3-agent.service
  - neutron-metadata-agent.service
  - ceilometer-agent-compute.service
  - openstack-ceilometer-compute.service
