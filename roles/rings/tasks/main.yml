---
# The comparison has brought each node's mark, so rings that need nothing cost no round trip.
- name: Say what each host wants of the rings
  overcloud.fleet.swift_ring_fleet:
    phase: wish
  register: rings_wish

- name: See whether the rings were built for that
  overcloud.fleet.swift_ring_fleet:
    phase: plan
  run_once: true
  register: rings_plan

- name: Build and deliver the rings
  ansible.builtin.include_tasks: deliver.yml
  when: not rings_plan.settled
