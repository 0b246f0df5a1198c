---
- name: Converge role swift_storage
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
  vars:
    converge_roles: [swift_storage]
