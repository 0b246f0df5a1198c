---
- name: Ask for the update's identifier
  hosts: &nodes >-
    {{ overcloud_controller_group | default('controller') }},
    {{ overcloud_compute_group | default('compute') }},
    {{ [overcloud_object_storage_group | default('object_storage'), overcloud_object_proxy_group | default('object_proxy')]
    | select('in', groups) | join(',') }}
  gather_facts: false
  any_errors_fatal: true
  tasks:
    - name: Require overcloud_update_identifier
      ansible.builtin.fail:
        msg: Set overcloud_update_identifier to a new value, such as today's date. Each node upgrades once for each value.
      when: overcloud_update_identifier | default('', true) | string | length == 0

- name: Upgrade the nodes' packages
  hosts: *nodes
  gather_facts: false
  become: true
  roles:
    - role: overcloud.fleet.converge
      vars:
        converge_roles: []
  post_tasks:
    # Not tied to this run's upgrades, so that the next run finishes an update that died just before it.
    - name: Run Nova's online data migrations
      ansible.builtin.command: runuser -u nova -- nova-manage db online_data_migrations
      delegate_to: "{{ converge_rollout.registrar or inventory_hostname }}"
      run_once: true
      register: update_migrations
      changed_when: update_migrations.stdout is search('[1-9]\d* migrated')
      when:
        - converge_rollout.registrar is not none
        # They may drop what a compute on the old release still reads.
        - converge_fleet.computes | difference(ansible_play_hosts) | length == 0
