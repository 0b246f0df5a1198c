---
- name: Converge role nova
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
  vars:
    converge_roles: [nova]
