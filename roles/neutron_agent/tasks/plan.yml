---
- name: Plan role neutron_agent
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
    tasks_from: plan
  vars:
    converge_roles: [neutron_agent]
