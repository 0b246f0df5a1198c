---
- name: Report the drift of role neutron_agent
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
    tasks_from: drift
  vars:
    converge_roles: [neutron_agent]
