---
# The lab's site: where the surrounding services are, and their passwords.
overcloud_rabbit_hosts: [192.0.2.10]
overcloud_rabbit_userid: openstack
overcloud_rabbit_password: lab-secret-rabbit
overcloud_database_host: 192.0.2.10
overcloud_database_password: lab-secret-database
overcloud_keystone_url: http://192.0.2.10:5000/v3
overcloud_nova_password: lab-secret-nova
overcloud_neutron_password: lab-secret-neutron
overcloud_placement_password: lab-secret-placement
overcloud_controller_address: 192.0.2.11
overcloud_migration_secret: lab-secret-migration-0123456789abcdef
overcloud_metadata_secret: lab-secret-metadata

# The lab has no KVM and no Open vSwitch kernel module, and few cores.
compute_libvirt_virt_type: qemu
compute_libvirt_cpu_mode: none
neutron_agent_datapath_type: netdev
neutron_agent_firewall_driver: noop
neutron_agent_bridge_mappings: datacentre:br-ex
controller_api_osapi_compute_workers: 2
controller_api_metadata_workers: 1
controller_conductor_workers: 1
controller_scheduler_workers: 1
