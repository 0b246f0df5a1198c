---
- name: Wait for the new compute nodes, and map them to their cell
  overcloud.fleet.compute_registration:
    hosts: "{{ ansible_play_batch | select('in', converge_rollout.unregistered) | map('extract', converge_rollout.unregistered) }}"
    timeout: "{{ overcloud_registration_timeout | default(omit) }}"
  delegate_to: "{{ converge_rollout.registrar }}"
  run_once: true
  register: converge_registration

- name: Fail the nodes that did not register
  ansible.builtin.fail:
    msg: >-
      nova-compute is running, but {{ converge_node.nova_host }} did not register with Nova in time.
      See its log on the node, and check that it uses the controllers' broker.
  when: converge_node.nova_host in converge_registration.missing

- name: Record that the node is in its cell
  overcloud.fleet.node_state:
    phase: registered
    roles: "{{ converge_roles }}"
