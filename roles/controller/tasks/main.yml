---
- name: Converge role controller
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
  vars:
    converge_roles: [controller]
