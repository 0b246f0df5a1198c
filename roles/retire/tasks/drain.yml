---
# Nova calls a host down when its heartbeats stop. Its guests may still be running, and writing to shared disks.
- name: Check that a host to evacuate does not answer
  ansible.builtin.ping:
  ignore_unreachable: true
  register: retire_last_ping
  when: retire_drain.evacuate

- name: Refuse to evacuate a host that answers
  ansible.builtin.fail:
    msg: >-
      Nova shows {{ inventory_hostname }} as down, but it still answers, so its guests may be running. Start its
      nova-compute and drain it, or power it off and evacuate it.
  when: retire_drain.evacuate and retire_last_ping is not unreachable

- name: Empty the host
  delegate_to: "{{ api_access_delegate }}"
  vars:
    ansible_become: "{{ api_access_become }}"
  module_defaults:
    overcloud.fleet.nova_drain: "{{ retire_drain }}"
  block:
    # All named hosts are disabled before any server moves, so that none moves to the next of them.
    - name: Disable the host
      overcloud.fleet.nova_drain:
        servers: []

    - name: List its servers
      overcloud.fleet.nova_drain:
      check_mode: true
      diff: false
      register: retire_foreseen
      changed_when: false
      failed_when: retire_foreseen.moved is not defined

    - name: Move its servers
      overcloud.fleet.nova_drain:
        servers: "{{ item | map(attribute='id') }}"
      loop: "{{ (retire_foreseen.moved + retire_foreseen.stuck) | batch(retire_parallel) }}"
      loop_control:
        index_var: retire_batch
        label: >-
          {{ retire_batch * retire_parallel + item | length }} of
          {{ retire_foreseen.moved | length + retire_foreseen.stuck | length }}:
          {{ item | map(attribute='name') | join(', ') }}
      throttle: 1

    - name: Prove that it is empty
      overcloud.fleet.nova_drain:
      throttle: 1
      when: not ansible_check_mode
