---
- name: Deploy the Swift storage nodes, and give the proxies their rings
  hosts: >-
    {{ overcloud_object_storage_group | default('object_storage') }},
    {{ [overcloud_object_proxy_group | default('object_proxy')] | select('in', groups) | join }}
  gather_facts: false
  become: true
  roles:
    - role: overcloud.fleet.converge
      vars:
        converge_roles: []
