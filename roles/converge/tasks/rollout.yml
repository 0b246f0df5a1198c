---
- name: Check that Nova can be upgraded
  ansible.builtin.include_tasks: before_update.yml
  when: converge_rollout.updates_nova

# Every host includes every wave, which is what keeps the waves in order.
- name: Go through the waves
  ansible.builtin.include_tasks: wave.yml
  loop: "{{ range(converge_rollout.waves | length) | list }}"
  loop_control:
    loop_var: converge_wave
    label: "{{ converge_rollout.waves[converge_wave].name }}"

- name: Take rejoining hosts off the list of removed ones
  ansible.builtin.lineinfile:
    path: /var/lib/overcloud/removed-hosts
    line: "{{ item.0 }}"
    state: absent
  delegate_to: "{{ item.1 }}"
  loop: "{{ converge_fleet.rejoining | product(converge_fleet.controllers) | list }}"
  run_once: true

- name: Bring new compute nodes into their cell
  ansible.builtin.include_tasks: register.yml
  when: inventory_hostname in converge_rollout.unregistered
