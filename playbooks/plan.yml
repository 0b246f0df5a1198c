---
- name: Plan every node
  hosts: >-
    {{ overcloud_controller_group | default('controller') }},
    {{ overcloud_compute_group | default('compute') }},
    {{ [overcloud_object_storage_group | default('object_storage'), overcloud_object_proxy_group | default('object_proxy')]
    | select('in', groups) | join(',') }}
  gather_facts: false
  tasks:
    - name: Plan every node
      ansible.builtin.import_role:
        name: overcloud.fleet.converge
        tasks_from: plan
      vars:
        converge_roles: []
