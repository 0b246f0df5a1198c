---
- name: Converge role snmp
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
  vars:
    converge_roles: [snmp]
