---
- name: Report the drift of role snmp
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
    tasks_from: drift
  vars:
    converge_roles: [snmp]
