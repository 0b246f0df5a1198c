---
- name: Deploy the cloud
  ansible.builtin.import_playbook: overcloud.fleet.deploy
