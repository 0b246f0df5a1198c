---
- name: Deploy the controllers
  hosts: "{{ overcloud_controller_group | default('controller') }}"
  gather_facts: false
  become: true
  roles:
    - role: overcloud.fleet.converge
      vars:
        converge_roles: []
    - role: overcloud.fleet.resources
      when: converge_rollout.has_api
