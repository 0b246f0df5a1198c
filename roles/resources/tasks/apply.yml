---
- name: Call Nova's API, once for the play
  run_once: true
  delegate_to: "{{ api_access_delegate }}"
  vars:
    ansible_become: "{{ api_access_become }}"
  block:
    - name: Delete the services in nova_absent_services
      overcloud.fleet.nova_service:
        cloud: "{{ api_access_cloud }}"
        services: "{{ resources_wanted.absent_services }}"
        state: absent
      when: resources_wanted.absent_services | length > 0

    - name: Apply nova_flavors
      overcloud.fleet.nova_flavor:
        cloud: "{{ api_access_cloud }}"
        flavors: "{{ resources_wanted.flavors }}"
        purge: "{{ resources_wanted.purge_flavors }}"
      when: resources_wanted.flavors | length > 0

    - name: List the compute hosts that have registered
      overcloud.fleet.nova_service_info:
        cloud: "{{ api_access_cloud }}"
        service_name: nova-compute
      register: resources_computes
      when: resources_wanted.has_aggregates

- name: Work out each aggregate's hosts
  overcloud.fleet.resources_wanted:
    registered: "{{ resources_computes.services | map(attribute='host') }}"
  run_once: true
  register: resources_members
  when: resources_wanted.has_aggregates

- name: Apply nova_aggregates and compute_aggregates
  overcloud.fleet.nova_aggregate:
    cloud: "{{ api_access_cloud }}"
    aggregates: "{{ resources_members.aggregates }}"
  run_once: true
  delegate_to: "{{ api_access_delegate }}"
  vars:
    ansible_become: "{{ api_access_become }}"
  when: resources_wanted.has_aggregates
