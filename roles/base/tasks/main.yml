---
- name: Converge role base
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
  vars:
    converge_roles: [base]
