---
- name: Deploy every node
  hosts: >-
    {{ overcloud_controller_group | default('controller') }},
    {{ overcloud_compute_group | default('compute') }},
    {{ [overcloud_object_storage_group | default('object_storage'), overcloud_object_proxy_group | default('object_proxy')]
    | select('in', groups) | join(',') }}
  gather_facts: false
  become: true
  roles:
    - role: overcloud.fleet.converge
      vars:
        converge_roles: []
    - role: overcloud.fleet.resources
      when: converge_rollout.has_api
