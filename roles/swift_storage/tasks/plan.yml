---
- name: Plan role swift_storage
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
    tasks_from: plan
  vars:
    converge_roles: [swift_storage]
