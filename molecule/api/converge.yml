---
- name: Apply flavors and aggregates
  ansible.builtin.import_playbook: overcloud.fleet.resources
  vars:
    overcloud_cloud: admin
    nova_flavors:
      - {name: molecule.small, ram: 2048, vcpus: 1, disk: 20, extra_specs: {"hw:cpu_policy": shared}}
      - {name: molecule.gpu, ram: 8192, vcpus: 4, disk: 40, is_public: false, projects: [service]}
    nova_aggregates:
      - {name: molecule.rack, hosts: "{{ api_computes }}", metadata: {rack: 1}}
    compute_aggregates: [molecule.ssd]

- name: Check the aggregates
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Require that both hold both hosts
      overcloud.fleet.nova_aggregate_info:
        cloud: admin
        name: [molecule.rack, molecule.ssd]
      register: api_found
      failed_when: api_found.aggregates | map(attribute='hosts') != [api_computes | sort] * 2
