---
# By position, not by name: Ansible joins the hosts' equal includes, which would give them all one host's order.
- name: Run each deployment that is due
  ansible.builtin.include_tasks: deployment.yml
  loop: "{{ range(converge_node.hooks[converge_stage] | length) | list }}"
  loop_control:
    loop_var: converge_position
    label: "{{ deploy_name }}"
  vars:
    converge_hook: "{{ lookup('overcloud.fleet.deployment', deploy_name) }}"
    deploy_name: "{{ converge_node.hooks[converge_stage][converge_position].name }}"
    deploy_action: "{{ converge_node.hooks[converge_stage][converge_position].action }}"
    deploy_config: "{{ converge_hook.config }}"
    deploy_inputs: "{{ converge_hook.inputs }}"
