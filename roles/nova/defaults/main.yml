---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
# A variable that is null writes no option.

# The Keystone user.
nova_placement_username: "{{ overcloud_placement_user | default(\"placement\") }}"

# The Keystone user's password. Required.
nova_placement_password: "{{ overcloud_placement_password | default(none) }}"

# Keystone's URL. Required.
nova_placement_auth_url: "{{ overcloud_keystone_url | default(none) }}"

# The authentication plugin.
nova_placement_auth_type: "password"

# The project to log in to.
nova_placement_project_name: "{{ overcloud_service_project | default(\"service\") }}"

# The project's domain.
nova_placement_project_domain_name: "Default"

# The user's domain.
nova_placement_user_domain_name: "Default"

# Log in with this system scope, such as `all`, in place of a project.
nova_placement_system_scope: null

# The region in the catalog.
nova_placement_region_name: "{{ overcloud_region | default(\"RegionOne\") }}"

# The catalog's interfaces to use, in order.
nova_placement_valid_interfaces: null

# The Keystone user.
nova_neutron_username: "{{ overcloud_neutron_user | default(\"neutron\") }}"

# The Keystone user's password. Required.
nova_neutron_password: "{{ overcloud_neutron_password | default(none) }}"

# Keystone's URL. Required.
nova_neutron_auth_url: "{{ overcloud_keystone_url | default(none) }}"

# The authentication plugin.
nova_neutron_auth_type: "password"

# The project to log in to.
nova_neutron_project_name: "{{ overcloud_service_project | default(\"service\") }}"

# The project's domain.
nova_neutron_project_domain_name: "Default"

# The user's domain.
nova_neutron_user_domain_name: "Default"

# Log in with this system scope, such as `all`, in place of a project.
nova_neutron_system_scope: null

# The region in the catalog.
nova_neutron_region_name: "{{ overcloud_region | default(\"RegionOne\") }}"

# The catalog's interfaces to use, in order.
nova_neutron_valid_interfaces: null

# Seconds to wait for Neutron.
nova_neutron_timeout: 30

# The Keystone user.
nova_service_user_username: "{{ overcloud_nova_user | default(\"nova\") }}"

# The Keystone user's password. Required.
nova_service_user_password: "{{ overcloud_nova_password | default(none) }}"

# Keystone's URL. Required.
nova_service_user_auth_url: "{{ overcloud_keystone_url | default(none) }}"

# The authentication plugin.
nova_service_user_auth_type: "password"

# The project to log in to.
nova_service_user_project_name: "{{ overcloud_service_project | default(\"service\") }}"

# The project's domain.
nova_service_user_project_domain_name: "Default"

# The user's domain.
nova_service_user_user_domain_name: "Default"

# Log in with this system scope, such as `all`, in place of a project.
nova_service_user_system_scope: null

# Whether a service token goes with a user's. Cinder needs one to detach a volume.
nova_service_user_send_service_user_token: true

# The Keystone user.
nova_cinder_username: "cinder"

# The Keystone user's password.
nova_cinder_password: null

# Keystone's URL. Required with nova_cinder_password.
nova_cinder_auth_url: "{{ overcloud_keystone_url | default(none) }}"

# The authentication plugin.
nova_cinder_auth_type: "password"

# The project to log in to.
nova_cinder_project_name: "{{ overcloud_service_project | default(\"service\") }}"

# The project's domain.
nova_cinder_project_domain_name: "Default"

# The user's domain.
nova_cinder_user_domain_name: "Default"

# Log in with this system scope, such as `all`, in place of a project.
nova_cinder_system_scope: null

# The cell database's whole URL, in place of the overcloud_database_* parts. Only controllers get it.
nova_database_connection: null

# The API database's whole URL, in place of the overcloud_database_* parts. Only controllers get it.
nova_api_database_connection: null

# The whole broker URL, in place of the nova_rabbit_* parts.
nova_default_transport_url: null

# A single broker. nova_rabbit_hosts wins over it.
nova_rabbit_host: null

# The brokers, each a name or an address, with or without a port.
nova_rabbit_hosts: "{{ overcloud_rabbit_hosts | default(none) }}"

# The brokers' port. Unset, it is 5672, or 5671 with TLS.
nova_rabbit_port: "{{ overcloud_rabbit_port | default(none) }}"

# The broker user.
nova_rabbit_userid: "{{ overcloud_rabbit_userid | default(none) }}"

# The broker user's password.
nova_rabbit_password: "{{ overcloud_rabbit_password | default(none) }}"

# The broker's virtual host.
nova_rabbit_virtual_host: "{{ overcloud_rabbit_virtual_host | default(\"/\") }}"

# Whether the brokers are reached over TLS.
nova_rabbit_use_ssl: "{{ overcloud_rabbit_use_ssl | default(false) }}"

# The CA of the brokers' certificates. Unset, it is the system's bundle.
nova_kombu_ssl_ca_certs: "{{ overcloud_rabbit_ca_file | default(none) }}"

# The name that the services register under. Unset, the node keeps the one that it has, or its host name.
nova_host: null

# The node's own address. Unset, it is its address on the nova_libvirt network.
nova_my_ip: null

# Where Nova keeps its state, guests' local disks included.
nova_state_path: "/var/lib/nova"

# Where Nova keeps its lock files. Unset, it is the distribution's usual place.
nova_lock_path: null

# The configuration of rootwrap.
nova_rootwrap_config: "/etc/nova/rootwrap.conf"

# Seconds without a report after which a service counts as down.
nova_service_down_time: 60

# Seconds between a service's reports.
nova_report_interval: 10

# Where the services log. False removes the option.
nova_log_dir: "/var/log/nova"

# Whether the services log at debug level.
nova_debug: "{{ overcloud_debug | default(false) }}"

# Let nova_host differ from the name that the node has registered under.
nova_allow_rename: false
