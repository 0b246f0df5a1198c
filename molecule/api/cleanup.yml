---
- name: Delete what was applied
  hosts: localhost
  gather_facts: false
  module_defaults:
    group/overcloud.fleet.nova: {cloud: admin}
  tasks:
    - name: Delete the flavors
      overcloud.fleet.nova_flavor:
        flavors: [{name: molecule.small}, {name: molecule.gpu}]
        state: absent

    - name: Delete the aggregates
      overcloud.fleet.nova_aggregate:
        aggregates: [{name: molecule.rack}, {name: molecule.ssd}]
        state: absent
