---
- name: Converge role nova
  ansible.builtin.import_role:
    name: overcloud.fleet.converge
  vars:
    converge_roles: [nova]

- name: Apply flavors, aggregates and service deletions
  ansible.builtin.import_role:
    name: overcloud.fleet.resources
  when:
    - converge_rollout.has_api
    # Those roles do it when they have finished, and the API may not be up before.
    - ansible_play_role_names | select('search', '(^|[.])(compute|controller)$') | length == 0
