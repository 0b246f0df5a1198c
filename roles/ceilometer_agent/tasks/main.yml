---
- name: Converge role ceilometer_agent
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
  vars:
    converge_roles: [ceilometer_agent]
