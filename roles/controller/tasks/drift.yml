---
- name: Report the drift of role controller
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
    tasks_from: drift
  vars:
    converge_roles: [controller]
