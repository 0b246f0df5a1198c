---
# -e overcloud_remove=HOST,HOST
- name: Check the named hosts
  hosts: all
  gather_facts: false
  tasks:
    - name: Find them in the inventory and in Nova
      ansible.builtin.import_role:
        name: overcloud.fleet.retire
        tasks_from: select
      vars:
        retire_variables: [overcloud_remove]
        retire_removing: true

- name: Remove the hosts
  hosts: overcloud_retiring
  gather_facts: false
  become: true
  tasks:
    - name: Drain, stop and delete them
      ansible.builtin.import_role:
        name: overcloud.fleet.retire
        tasks_from: remove
      vars:
        retire_removing: true

- name: Make the other nodes forget them
  hosts: >-
    {{ overcloud_controller_group | default('controller') }},
    {{ overcloud_compute_group | default('compute') }},
    {{ [overcloud_object_storage_group | default('object_storage'), overcloud_object_proxy_group | default('object_proxy')]
    | select('in', groups) | join(',') }},
    !overcloud_retired
  gather_facts: false
  become: true
  tasks:
    - name: Delete their hosts entries
      ansible.builtin.import_role:
        name: overcloud.fleet.retire
        tasks_from: forget
