---
- name: Learn what the nodes need to know of each other
  ansible.builtin.import_tasks: survey.yml

# No node may end the play here, or the last report would stand as if it were current. The last task fails instead.
- name: Compare each node with its description
  overcloud.fleet.node_state:
    phase: compare
    roles: "{{ converge_roles }}"
    report_only: true
  check_mode: true
  changed_when: false
  ignore_errors: true
  ignore_unreachable: true
  register: converge_drift

- name: Write the report
  overcloud.fleet.drift_report:
    roles: "{{ converge_roles }}"
  run_once: true
  register: converge_drift_report

- name: Show the drift
  ansible.builtin.debug:
    msg: "{{ converge_drift_report.summary }}"
  run_once: true

- name: Fail on nodes that were not checked, and on drift if asked to
  ansible.builtin.fail:
    msg: "{{ converge_drift_report.summary | first }}"
  run_once: true
  when: converge_drift_report.fails
