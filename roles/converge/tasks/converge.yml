---
- name: Compare each node with its description
  overcloud.fleet.node_state:
    phase: compare
    roles: "{{ converge_roles }}"
  register: converge_node

- name: Order the work
  overcloud.fleet.rollout_waves:
    hosts: "{{ converge_hosts | default(converge_fleet.hosts) }}"
  run_once: true
  register: converge_rollout

- name: Change the nodes that differ
  ansible.builtin.include_tasks: rollout.yml
  when:
    - not ansible_check_mode
    - converge_rollout.waves | length > 0 or converge_rollout.unregistered | length > 0
