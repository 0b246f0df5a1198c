---
- name: Report the drift of role ceilometer_agent
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
    tasks_from: drift
  vars:
    converge_roles: [ceilometer_agent]
