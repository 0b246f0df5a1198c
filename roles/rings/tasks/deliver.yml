---
# Rings only work if all nodes have the same, so these tasks also reach nodes outside the limit.
- name: Find out which rings and builders each node holds
  overcloud.fleet.swift_ring_fleet:
    phase: inspect
  delegate_to: "{{ item }}"
  loop: "{{ rings_plan.errands[inventory_hostname] }}"
  ignore_unreachable: true
  register: rings_inspection

- name: Choose the newest builders
  overcloud.fleet.swift_ring_fleet:
    phase: choose
  run_once: true
  register: rings_choice

- name: Build the rings
  overcloud.fleet.swift_ring_fleet:
    phase: build
  delegate_to: "{{ rings_choice.source }}"
  run_once: true
  register: rings_build

- name: Deliver the rings, and copies of the builders
  overcloud.fleet.swift_ring_fleet:
    phase: install
    node: "{{ item }}"
  delegate_to: "{{ item }}"
  loop: "{{ rings_plan.errands[inventory_hostname] | select('in', rings_choice.members) | list }}"

- name: Start the servers of nodes that got their first rings
  ansible.builtin.include_role:
    name: overcloud.fleet.converge
    tasks_from: converge.yml
  vars:
    converge_hosts: "{{ rings_choice.starting | select('in', ansible_play_batch) | list }}"
  when:
    - not ansible_check_mode
    - inventory_hostname in rings_choice.starting
