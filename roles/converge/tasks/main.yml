---
# converge_roles names the roles to apply. Empty, each host gets those of its groups.
- name: Learn what the nodes need to know of each other
  ansible.builtin.import_tasks: survey.yml

- name: Compare the nodes, and change those that differ
  ansible.builtin.import_tasks: converge.yml

- name: Keep Swift's rings
  ansible.builtin.include_role:
    name: overcloud.fleet.rings
  when: "'swift_storage' in converge_node.roles"
