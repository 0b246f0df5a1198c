---
- name: Converge role controller
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
  vars:
    converge_roles: [controller]

- name: Apply flavors, aggregates and service deletions
  ansible.builtin.import_role:
    name: overcloud.fleet.resources
  when: converge_rollout.has_api
