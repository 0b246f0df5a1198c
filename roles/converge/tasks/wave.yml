---
- name: Converge the wave's nodes
  ansible.builtin.include_tasks: node.yml
  when: inventory_hostname in converge_rollout.waves[converge_wave].hosts

- name: Stop the rollout if one of them failed
  vars:
    converge_lost: "{{ converge_rollout.waves[converge_wave].hosts | difference(ansible_play_hosts) }}"
  ansible.builtin.fail:
    msg: The rollout stopped because {{ converge_lost | join(', ') }} failed. The nodes of later waves were not touched.
  run_once: true
  when:
    - converge_rollout.waves[converge_wave].vital
    - converge_wave + 1 < converge_rollout.waves | length
    - converge_lost | length > 0
