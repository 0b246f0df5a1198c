---
- name: Start the scenario's nodes
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Start the nodes that are not up
      ansible.builtin.command:
        argv: "{{ [playbook_dir ~ '/../../tests/lab/lab', 'up'] + lab_nodes }}"
      register: lab_up
      changed_when: "'lab: starting' in lab_up.stderr"

    - name: Read the lab's inventory again
      ansible.builtin.meta: refresh_inventory
