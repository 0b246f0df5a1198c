---
- name: Run the deployment
  block:
    - name: Run its script
      overcloud.fleet.deployment_script:
        name: "{{ deploy_name }}"
        action: "{{ deploy_action }}"
      when: converge_hook.kind == 'script'
      register: converge_script

    - name: Run its tasks or role
      ansible.builtin.include_tasks: deployment_tasks.yml
      when: converge_hook.kind != 'script'

    - name: Record its success on the node
      overcloud.fleet.node_state:
        phase: deployed
        deployment: "{{ deploy_name }}"
        roles: "{{ converge_roles }}"
        hold: true
      # This is what says that a deployment ran, even if its own tasks found nothing to do.
      changed_when: converge_hook.kind != 'script'
  always:
    - name: Hand its result to the play  # noqa: var-naming[no-role-prefix]
      vars:
        converge_result:
          action: "{{ deploy_action }}"
          status_code: "{{ converge_script.status_code | default(0 if converge_finished | default('') == deploy_name else 1) }}"
          stdout: "{{ converge_script.stdout | default('') }}"
          stderr: "{{ converge_script.stderr | default('') }}"
      ansible.builtin.set_fact:
        overcloud_deployment_results: "{{ overcloud_deployment_results | default({}) | combine({deploy_name: converge_result}) }}"
        converge_finished: ""
