---
- name: Survey the fleet
  overcloud.fleet.fleet_survey:
    roles: "{{ converge_roles }}"
    read_removed: "{{ converge_controllers | length > 0 and (converge_roles | length == 0 or 'base' in converge_roles) }}"
  vars:
    converge_controllers: "{{ groups[overcloud_controller_group | default('controller')] | default([]) }}"
  delegate_to: "{{ converge_controllers | first | default(inventory_hostname) }}"
  run_once: true
  register: converge_fleet
