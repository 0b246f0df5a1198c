---
- name: Remove the scenario's nodes
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Remove the nodes and their disks
      ansible.builtin.command:
        argv: "{{ [playbook_dir ~ '/../../tests/lab/lab', 'down'] + lab_nodes }}"
      register: lab_down
      changed_when: "'lab: removing' in lab_down.stderr"
