---
- name: Plan role compute
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
    tasks_from: plan
  vars:
    converge_roles: [compute]
