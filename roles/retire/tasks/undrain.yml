---
- name: Put the host back in service
  overcloud.fleet.nova_service:
    cloud: "{{ api_access_cloud }}"
    host: "{{ retire_host.name }}"
    status: enabled
  delegate_to: "{{ api_access_delegate }}"
  vars:
    ansible_become: "{{ api_access_become }}"
