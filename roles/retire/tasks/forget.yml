---
# A node that cannot be reached now loses the entry in its next deploy.
- name: Delete the removed hosts from /etc/hosts
  ansible.builtin.lineinfile:
    path: /etc/hosts
    regexp: ^(?!127\.|::1\s)[^#]*\s({{ retire_names | map('regex_escape') | join('|') }})(\s|#|$)
    state: absent
  vars:
    retire_names: "{{ groups.overcloud_retired | map('extract', retire_targets.hosts, 'in_hosts_files') | flatten }}"
  ignore_unreachable: true
  when: groups.overcloud_retired | default([]) | length > 0
