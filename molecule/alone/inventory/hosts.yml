---
# Someone else's inventory: none of the collection's groups, and no fleet variable.
all:
  vars:
    ansible_user: root
    ansible_python_interpreter: /usr/bin/python3
control_plane:
  hosts:
    controller1:
      ansible_host: 192.0.2.11
hypervisors:
  hosts:
    compute3:
      ansible_host: 192.0.2.23
  vars:
    site_keystone: http://192.0.2.10:5000/v3

    nova_rabbit_host: 192.0.2.10
    nova_rabbit_userid: openstack
    nova_rabbit_password: lab-secret-rabbit
    nova_placement_auth_url: "{{ site_keystone }}"
    nova_placement_password: lab-secret-placement
    nova_neutron_auth_url: "{{ site_keystone }}"
    nova_neutron_password: lab-secret-neutron
    nova_service_user_auth_url: "{{ site_keystone }}"
    nova_service_user_password: lab-secret-nova

    # Values as they come from Puppet data.
    nova_rabbit_hosts: false
    nova_use_syslog: "no"
    nova_rpc_response_timeout: <SERVICE DEFAULT>
    compute_reserved_host_memory: "256"

    compute_libvirt_virt_type: qemu
    compute_libvirt_cpu_mode: none
    compute_libvirt_migration_support: false
