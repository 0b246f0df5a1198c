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

    - name: Wait for the node, and map it to its cell
      overcloud.fleet.compute_registration:
        hosts: ["{{ inventory_hostname }}"]
      delegate_to: "{{ groups['control_plane'] | first }}"
      register: site_registration
      failed_when: site_registration is failed or site_registration.missing | length > 0
