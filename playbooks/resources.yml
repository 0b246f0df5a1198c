---
- name: Apply flavors, aggregates and absent services
  hosts: >-
    {{ overcloud_controller_group | default('controller') }},
    {{ overcloud_compute_group | default('compute') }}
  gather_facts: false
  roles:
    - role: overcloud.fleet.resources
