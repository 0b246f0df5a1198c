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
