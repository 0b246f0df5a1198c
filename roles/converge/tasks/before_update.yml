---
- name: Refresh the package lists
  ansible.builtin.apt:
    update_cache: true
  changed_when: false
  any_errors_fatal: true
  when: converge_node.updates_nova and converge_node.facts.distribution != 'el'

- name: Ask which Nova is on offer
  overcloud.fleet.node_state:
    phase: offer
    roles: "{{ converge_roles }}"
  register: converge_offer
  any_errors_fatal: true
  when: converge_node.updates_nova

- name: Refuse a jump that Nova does not support
  overcloud.fleet.release_check:
  run_once: true

- name: Run Nova's upgrade check
  ansible.builtin.command: runuser -u nova -- nova-status upgrade check
  delegate_to: "{{ converge_rollout.registrar or inventory_hostname }}"
  run_once: true
  register: converge_upgrade_check
  changed_when: false
  # 1 is a warning.
  failed_when: converge_upgrade_check.rc not in [0, 1]
  when: converge_rollout.registrar is not none
