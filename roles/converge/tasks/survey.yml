---
# The list is on the controllers because a removed node may be dead, or come back from a backup.
- name: Read which hosts were removed from the cloud
  ansible.builtin.slurp:
    src: /var/lib/overcloud/removed-hosts
  vars:
    converge_controllers: "{{ groups[overcloud_controller_group | default('controller')] | default([]) }}"
  delegate_to: "{{ converge_controllers | first | default(inventory_hostname) }}"
  run_once: true
  when: converge_roles | length == 0 or 'base' in converge_roles
  register: converge_removed
  failed_when: converge_removed is failed and 'not found' not in converge_removed.msg | lower
  ignore_unreachable: true
  # Without this, run_once ends the play when the controller is down. The survey refuses any other failure.
  ignore_errors: true

- name: Survey the fleet
  overcloud.fleet.fleet_survey:
    roles: "{{ converge_roles }}"
    removed: "{{ converge_removed.content | default('') | b64decode | split }}"
  run_once: true
  register: converge_fleet
