---
- name: Write the message of the day
  ansible.builtin.copy:
    content: "{{ deploy_config.text }}\n"
    dest: /etc/motd
    mode: "0644"
