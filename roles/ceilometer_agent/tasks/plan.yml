---
- name: Plan role ceilometer_agent
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
    tasks_from: plan
  vars:
    converge_roles: [ceilometer_agent]
