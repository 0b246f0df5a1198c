---
- name: Converge the node
  block:
    - name: Prepare the node
      ansible.builtin.include_tasks: prepare.yml
      when: converge_node.spans_tasks

    - name: Write what differs, and restart what reads it
      overcloud.fleet.node_state:
        phase: apply
        roles: "{{ converge_roles }}"
        leader: "{{ inventory_hostname == converge_rollout.leader }}"
        hold: "{{ converge_node.spans_tasks }}"

    - name: Run the deployments that follow the services
      ansible.builtin.include_tasks: deployments.yml
      vars:
        converge_stage: after_services
      when: converge_node.hooks.after_services | length > 0
  always:
    - name: Let go of the node
      overcloud.fleet.node_state:
        phase: release
        roles: "{{ converge_roles }}"
      when: converge_node.spans_tasks
