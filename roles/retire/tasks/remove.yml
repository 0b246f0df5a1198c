---
- name: See whether the node answers
  ansible.builtin.ping:
  ignore_unreachable: true
  register: retire_ping

- name: Refuse a node that is alive but cannot be stopped
  ansible.builtin.fail:
    msg: >-
      {{ inventory_hostname }} cannot be reached, but Nova still hears from it. Mend the connection, or drain it,
      power it off, and wait until Nova shows it as down.
  when: not retire_reachable and retire_host.state == 'up'

- name: Read the state of the node's units
  ansible.builtin.systemd_service:
    name: "{{ item }}"
  loop: "{{ retire_compute_units + retire_agent_units if retire_reachable else [] }}"
  register: retire_units

- name: Refuse a node that may be registered under another name
  ansible.builtin.fail:
    msg: >-
      nova-compute runs on {{ inventory_hostname }}, but Nova has no host {{ retire_host.name }}, so it cannot be
      drained. Set its nova_host, or stop nova-compute if it never registered.
  when:
    - retire_host.state == 'absent'
    - retire_units.results | selectattr('item', 'in', retire_compute_units)
      | selectattr('status.ActiveState', 'eq', 'active') | length > 0

- name: Drain the host
  ansible.builtin.include_tasks: drain.yml
  when: retire_host.state != 'absent'

# These two come before the stop, or a deploy after an interrupted removal would start the services again.
- name: Note the removal on the controllers
  ansible.builtin.lineinfile:
    path: /var/lib/overcloud/removed-hosts
    line: "{{ inventory_hostname }}"
    create: true
    mode: "0644"
  delegate_to: "{{ item }}"
  loop: "{{ api_access_controllers }}"
  ignore_unreachable: true
  throttle: 1

- name: Note the removal on the node
  ansible.builtin.lineinfile:
    path: /var/lib/overcloud/removed
    line: This node was removed from the cloud. Deploy it with overcloud_rejoin=true to bring it back.
    create: true
    mode: "0644"
  when: retire_reachable

- name: Stop and disable nova-compute and the agents
  ansible.builtin.systemd_service:
    name: "{{ item }}"
    state: stopped
    enabled: false
  loop: "{{ retire_units.results | selectattr('status.LoadState', 'eq', 'loaded') | map(attribute='item') }}"

- name: Delete the host from the cloud
  delegate_to: "{{ api_access_delegate }}"
  throttle: 1
  vars:
    ansible_become: "{{ api_access_become }}"
  block:
    # Before the service, which is the only record of the name that the host goes by.
    - name: Delete its Neutron agents
      overcloud.fleet.compute_retirement:
        cloud: "{{ api_access_cloud }}"
        host: "{{ retire_host.name }}"

    - name: Delete its compute service
      overcloud.fleet.nova_service:
        cloud: "{{ api_access_cloud }}"
        host: "{{ retire_host.name }}"
        service_name: nova-compute
        state: absent
        # Nova shows a service as up for a minute after it was stopped.
        force: "{{ retire_reachable }}"
      register: retire_deleted
      # In check mode the servers have not left, so the deletion would be refused.
      when: not (ansible_check_mode and retire_foreseen.moved | default([]) | length > 0)

    - name: Confirm that no service, agent, aggregate or provider names it
      overcloud.fleet.compute_retirement:
        cloud: "{{ api_access_cloud }}"
        host: "{{ retire_host.name }}"
        providers: "{{ retire_deleted.leftover_providers | map(attribute='uuid') }}"
      register: retire_confirmed
      failed_when: retire_confirmed is failed or retire_confirmed.registered
      when: not ansible_check_mode

# The ID belongs to a record that is now deleted. Without the file, the node joins as a new one.
- name: Delete the node's compute ID
  ansible.builtin.file:
    path: "{{ item }}/compute_id"
    state: absent
  loop:
    - "{{ nova_state_path | default('/var/lib/nova', true) }}"
    - /etc/nova
  when: retire_reachable

- name: Count the host as removed
  ansible.builtin.group_by:
    key: overcloud_retired
  changed_when: false
