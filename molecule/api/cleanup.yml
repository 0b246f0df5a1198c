---
- name: Check and delete what was applied
  hosts: localhost
  gather_facts: false
  module_defaults:
    group/overcloud.fleet.nova: {cloud: admin}
  tasks:
    - name: Delete the flavors
      overcloud.fleet.nova_flavor:
        flavors: [{name: molecule.small}, {name: molecule.gpu}]
        state: absent
      register: api_flavors

    - name: Delete the aggregates
      overcloud.fleet.nova_aggregate:
        aggregates: [{name: molecule.rack}, {name: molecule.ssd}]
        state: absent
      register: api_aggregates

    - name: Require that they were there, with their hosts
      ansible.builtin.assert:
        that:
          - api_flavors.done | length == 2
          - api_aggregates.diff.before['molecule.rack'].hosts == api_computes | sort
          - api_aggregates.diff.before['molecule.ssd'].hosts == api_computes | sort
        quiet: true
