---
- name: Converge role neutron_agent
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
  vars:
    converge_roles: [neutron_agent]
