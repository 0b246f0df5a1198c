---
- name: Deploy the compute nodes
  hosts: "{{ overcloud_compute_group | default('compute') }}"
  gather_facts: false
  become: true
  roles:
    - role: overcloud.fleet.converge
      vars:
        converge_roles: []
    - role: overcloud.fleet.resources
      when: converge_rollout.has_api
