---
- name: See whether the next role applies this one too
  overcloud.fleet.role_handover:
    to: [overcloud.fleet.compute, overcloud.fleet.controller]
  register: nova_handover

- name: Apply role nova by itself
  ansible.builtin.include_tasks: alone.yml
  when: not nova_handover.certain
