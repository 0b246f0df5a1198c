---
# Not survey.yml, which asks a controller. A plan connects to no node.
- name: Survey the fleet
  overcloud.fleet.fleet_survey:
    roles: "{{ converge_roles }}"
  run_once: true
  register: converge_fleet

- name: Describe each node
  overcloud.fleet.node_plan:
    roles: "{{ converge_roles }}"
  register: converge_plan

- name: Write the plan
  overcloud.fleet.plan_files:
    roles: "{{ converge_roles }}"
  run_once: true
  register: converge_plan_files

- name: Show what changed since the previous plan
  ansible.builtin.debug:
    msg: "{{ converge_plan_files.summary }}"
  run_once: true
