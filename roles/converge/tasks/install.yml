---
# Accounts with a fixed id come first, or the package would pick its own.
- name: Create groups with a fixed id
  ansible.builtin.group:
    name: "{{ item.name }}"
    gid: "{{ item.gid | default(omit, true) }}"
    system: true
  loop: "{{ converge_install.accounts }}"
  loop_control:
    label: "{{ item.name }}"
  when: item.gid is not none or item.uid is not none

- name: Create users with a fixed id
  ansible.builtin.user:
    name: "{{ item.name }}"
    uid: "{{ item.uid }}"
    group: "{{ item.name }}"
    home: /var/lib/{{ item.name }}
    create_home: false
    system: true
  loop: "{{ converge_install.accounts | rejectattr('uid', 'none') }}"
  loop_control:
    label: "{{ item.name }}"

# policy_rc_d keeps the packages from starting a service unconfigured, or restarting one under its guests.
- name: Install or upgrade packages with apt  # noqa: package-latest
  ansible.builtin.apt:
    name: "{{ item.names }}"
    state: "{{ item.state }}"
    install_recommends: false
    policy_rc_d: 101
    update_cache: true
    lock_timeout: 300
  environment:
    NEEDRESTART_SUSPEND: "1"
  loop: &packages
    - {state: present, names: "{{ converge_install.packages }}"}
    - {state: latest, names: "{{ converge_install.upgrades }}"}
  loop_control:
    label: "{{ item.names | join(' ') }}"
  when: item.names | length > 0 and converge_node.facts.distribution != 'el'

- name: Install or upgrade packages with dnf  # noqa: package-latest
  ansible.builtin.dnf:
    name: "{{ item.names }}"
    state: "{{ item.state }}"
    install_weak_deps: false
  loop: *packages
  loop_control:
    label: "{{ item.names | join(' ') }}"
  when: item.names | length > 0 and converge_node.facts.distribution == 'el'

- name: Set the accounts' shells and groups
  ansible.builtin.user:
    name: "{{ item.name }}"
    shell: "{{ item.shell | default(omit, true) }}"
    groups: "{{ item.groups }}"
    append: true
    create_home: false
    system: true
  loop: "{{ converge_install.accounts }}"
  loop_control:
    label: "{{ item.name }}"
