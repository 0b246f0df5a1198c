---
- name: Hold the node against other runs
  overcloud.fleet.node_state:
    phase: begin
    roles: "{{ converge_roles }}"
    hold: true

- name: Run the network deployments
  ansible.builtin.include_tasks: deployments.yml
  vars:
    converge_stage: network
  when: converge_node.hooks.network | length > 0

- name: Install what role base needs
  ansible.builtin.include_tasks: install.yml
  vars:
    converge_install: "{{ converge_node.base_install }}"
  when: converge_node.base_install | length > 0

- name: Set up names, time and CA certificates
  overcloud.fleet.node_state:
    phase: apply
    roles: [base]
    hold: true
  when: converge_node.base_first

- name: Run the deployments that precede the services
  ansible.builtin.include_tasks: deployments.yml
  vars:
    converge_stage: before_services
  when: converge_node.hooks.before_services | length > 0

- name: Install what the services need
  ansible.builtin.include_tasks: install.yml
  vars:
    converge_install: "{{ converge_node.install }}"
  when: converge_node.install | length > 0
