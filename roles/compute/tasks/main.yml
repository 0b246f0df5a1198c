---
- name: Converge role compute
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
  vars:
    converge_roles: [compute]
