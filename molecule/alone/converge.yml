---
- name: Use the roles in a playbook that knows nothing else of the collection
  hosts: hypervisors
  gather_facts: false
  tasks:
    - name: Configure what Nova's services share
      ansible.builtin.include_role:
        name: overcloud.fleet.nova

    - name: Run nova-compute
      ansible.builtin.include_role:
        name: overcloud.fleet.compute
