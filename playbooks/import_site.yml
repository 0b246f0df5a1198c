---
- name: Import a Puppet or TripleO site
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Write the variables and the report
      overcloud.fleet.site_import:
      register: site_import

    - name: Show what became of the keys
      ansible.builtin.debug:
        msg: "{{ site_import.summary }}"
