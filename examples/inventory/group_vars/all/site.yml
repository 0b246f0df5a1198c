---
# What surrounds Nova. Each fact is stated once, and every role that needs it follows.
overcloud_rabbit_hosts: [192.0.2.10]
overcloud_rabbit_userid: openstack
overcloud_database_host: 192.0.2.10
overcloud_keystone_url: http://192.0.2.10:5000/v3
