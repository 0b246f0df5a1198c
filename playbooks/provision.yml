---
- name: Create the servers that are the site's nodes
  hosts: >-
    {{ overcloud_controller_group | default('controller') }},
    {{ overcloud_compute_group | default('compute') }},
    {{ [overcloud_object_storage_group | default('object_storage'), overcloud_object_proxy_group | default('object_proxy')]
    | select('in', groups) | join(',') }}
  gather_facts: false
  roles:
    - role: overcloud.fleet.provision
