---
- name: Run a deployment of each stage
  hosts: bare2, bare3
  gather_facts: false
  vars:
    # The entries follow the lab's inventory, in which other nodes may come and go.
    base_manage_hosts: false
    overcloud_deployments:
      - name: motd
        stage: after_services
        tasks: "{{ playbook_dir }}/tasks/motd.yml"
        config: {text: {get_input: owner}}
        input_values: {owner: Kept by overcloud.fleet}
      - name: mtu
        stage: network
        script: |
          echo "$mtu" >> /root/mtu
        input_values: {mtu: 9000}
      - name: check
        stage: before_services
        script: |
          grep -x 9000 /root/mtu
  roles:
    - role: overcloud.fleet.base
