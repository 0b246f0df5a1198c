---
- name: Include the task file
  ansible.builtin.include_tasks: "{{ converge_hook.source }}"
  when: converge_hook.kind == 'tasks'

- name: Include the role
  ansible.builtin.include_role:
    name: "{{ converge_hook.source }}"
  when: converge_hook.kind == 'role'

# A handler that waited for the end of the play could fail after the deployment was recorded as done.
- name: Run the handlers that it notified
  ansible.builtin.meta: flush_handlers

- name: Note that its tasks succeeded
  ansible.builtin.set_fact:
    converge_finished: "{{ deploy_name }}"
