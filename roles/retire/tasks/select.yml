---
- name: List the compute services
  overcloud.fleet.nova_service_info:
    cloud: "{{ api_access_cloud }}"
    service_name: nova-compute
  run_once: true
  delegate_to: "{{ api_access_delegate }}"
  vars:
    ansible_become: "{{ api_access_become }}"
  register: retire_computes

- name: Check each named host
  overcloud.fleet.retire_targets:
    variables: "{{ retire_variables }}"
    services: "{{ retire_computes.services }}"
    removing: "{{ retire_removing }}"
  run_once: true
  register: retire_targets

- name: Select them
  ansible.builtin.add_host:
    name: "{{ item }}"
    groups: overcloud_retiring
  loop: "{{ retire_targets.hosts | list }}"
  changed_when: false
