---
- name: Plan role controller
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
    tasks_from: plan
  vars:
    converge_roles: [controller]
