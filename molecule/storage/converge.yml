---
- name: Apply role swift_storage alone
  hosts: object_storage,object_proxy
  gather_facts: false
  roles:
    - overcloud.fleet.swift_storage
