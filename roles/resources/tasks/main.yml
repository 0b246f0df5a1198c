---
- name: Read which flavors, aggregates and services the inventory asks for
  overcloud.fleet.resources_wanted:
  run_once: true
  register: resources_wanted

- name: Apply them
  ansible.builtin.include_tasks: apply.yml
  run_once: true
  when: resources_wanted.anything
