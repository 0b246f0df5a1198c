---
- name: Work on the cloud from the control machine
  delegate_to: localhost
  become: false
  block:
    - name: Check every host's variables, and list the servers
      overcloud.fleet.node_server:
        phase: survey
      run_once: true
      register: provision_survey

    - name: Create the server, or update its metadata
      overcloud.fleet.node_server:
        phase: converge
      register: provision_server

    - name: Write the addresses into the inventory
      overcloud.fleet.node_server:
        phase: record
      run_once: true

- name: Hand the addresses to the playbooks that follow in this command  # noqa: var-naming[no-role-prefix]
  ansible.builtin.set_fact:
    "{{ item.key }}": "{{ item.value }}"
  loop: "{{ provision_server.variables | dict2items }}"
  loop_control:
    label: "{{ item.key }}"

- name: Wait until Ansible can log in
  ansible.builtin.wait_for_connection:
    timeout: "{{ provision_server.login_timeout }}"
  when: provision_server.login_timeout > 0 and not ansible_check_mode
