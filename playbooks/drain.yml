---
# -e overcloud_drain=HOST,HOST empties hosts; -e overcloud_undrain=HOST,HOST puts them back in service.
- name: Check the named hosts
  hosts: all
  gather_facts: false
  tasks:
    - name: Find them in the inventory and in Nova
      ansible.builtin.import_role:
        name: overcloud.fleet.retire
        tasks_from: select
      vars:
        retire_variables: [overcloud_drain, overcloud_undrain]
        retire_removing: false

- name: Drain the hosts, or put them back in service
  hosts: overcloud_retiring
  gather_facts: false
  tasks:
    - name: Do what was asked
      ansible.builtin.include_role:
        name: overcloud.fleet.retire
        tasks_from: "{{ 'drain' if retire_targets.variable == 'overcloud_drain' else 'undrain' }}"
      vars:
        retire_removing: false
