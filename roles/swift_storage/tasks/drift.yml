---
- name: Report the drift of role swift_storage
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
    tasks_from: drift
  vars:
    converge_roles: [swift_storage]
