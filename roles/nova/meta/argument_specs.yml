---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
argument_specs:
  main:
    short_description: What all of Nova's services share
    options:
      nova_placement_username:
        description: The Keystone user. The default follows overcloud_placement_user.
        type: str
      nova_placement_password:
        description: The Keystone user's password. Required. The default follows overcloud_placement_password.
        type: raw
      nova_placement_auth_url:
        description: Keystone's URL. Required. The default follows overcloud_keystone_url.
        type: str
      nova_placement_auth_type:
        description: The authentication plugin.
        type: str
        default: password
      nova_placement_project_name:
        description: The project to log in to. The default follows overcloud_service_project.
        type: str
      nova_placement_project_domain_name:
        description: The project's domain.
        type: str
        default: Default
      nova_placement_user_domain_name:
        description: The user's domain.
        type: str
        default: Default
      nova_placement_system_scope:
        description: Log in with this system scope, such as `all`, in place of a project.
        type: str
      nova_placement_region_name:
        description: The region in the catalog. The default follows overcloud_region.
        type: str
      nova_placement_valid_interfaces:
        description: The catalog's interfaces to use, in order.
        type: list
        elements: str
      nova_neutron_username:
        description: The Keystone user. The default follows overcloud_neutron_user.
        type: str
      nova_neutron_password:
        description: The Keystone user's password. Required. The default follows overcloud_neutron_password.
        type: raw
      nova_neutron_auth_url:
        description: Keystone's URL. Required. The default follows overcloud_keystone_url.
        type: str
      nova_neutron_auth_type:
        description: The authentication plugin.
        type: str
        default: password
      nova_neutron_project_name:
        description: The project to log in to. The default follows overcloud_service_project.
        type: str
      nova_neutron_project_domain_name:
        description: The project's domain.
        type: str
        default: Default
      nova_neutron_user_domain_name:
        description: The user's domain.
        type: str
        default: Default
      nova_neutron_system_scope:
        description: Log in with this system scope, such as `all`, in place of a project.
        type: str
      nova_neutron_region_name:
        description: The region in the catalog. The default follows overcloud_region.
        type: str
      nova_neutron_valid_interfaces:
        description: The catalog's interfaces to use, in order.
        type: list
        elements: str
      nova_neutron_timeout:
        description: Seconds to wait for Neutron.
        type: int
        default: 30
      nova_service_user_username:
        description: The Keystone user. The default follows overcloud_nova_user.
        type: str
      nova_service_user_password:
        description: The Keystone user's password. Required. The default follows overcloud_nova_password.
        type: raw
      nova_service_user_auth_url:
        description: Keystone's URL. Required. The default follows overcloud_keystone_url.
        type: str
      nova_service_user_auth_type:
        description: The authentication plugin.
        type: str
        default: password
      nova_service_user_project_name:
        description: The project to log in to. The default follows overcloud_service_project.
        type: str
      nova_service_user_project_domain_name:
        description: The project's domain.
        type: str
        default: Default
      nova_service_user_user_domain_name:
        description: The user's domain.
        type: str
        default: Default
      nova_service_user_system_scope:
        description: Log in with this system scope, such as `all`, in place of a project.
        type: str
      nova_service_user_send_service_user_token:
        description: Whether a service token goes with a user's. Cinder needs one to detach a volume.
        type: bool
        default: true
      nova_cinder_username:
        description: The Keystone user.
        type: str
        default: cinder
      nova_cinder_password:
        description: The Keystone user's password.
        type: raw
      nova_cinder_auth_url:
        description: Keystone's URL. Required with nova_cinder_password. The default follows overcloud_keystone_url.
        type: str
      nova_cinder_auth_type:
        description: The authentication plugin.
        type: str
        default: password
      nova_cinder_project_name:
        description: The project to log in to. The default follows overcloud_service_project.
        type: str
      nova_cinder_project_domain_name:
        description: The project's domain.
        type: str
        default: Default
      nova_cinder_user_domain_name:
        description: The user's domain.
        type: str
        default: Default
      nova_cinder_system_scope:
        description: Log in with this system scope, such as `all`, in place of a project.
        type: str
      nova_database_connection:
        description: The cell database's whole URL, in place of the overcloud_database_* parts. Only controllers get it.
        type: raw
      nova_api_database_connection:
        description: The API database's whole URL, in place of the overcloud_database_* parts. Only controllers get it.
        type: raw
      nova_default_transport_url:
        description: The whole broker URL, in place of the nova_rabbit_* parts.
        type: raw
      nova_rabbit_host:
        description: A single broker. nova_rabbit_hosts wins over it.
        type: str
      nova_rabbit_hosts:
        description: The brokers, each a name or an address, with or without a port. The default follows overcloud_rabbit_hosts.
        type: list
        elements: str
      nova_rabbit_port:
        description: The brokers' port. Unset, it is 5672, or 5671 with TLS. The default follows overcloud_rabbit_port.
        type: int
      nova_rabbit_userid:
        description: The broker user. The default follows overcloud_rabbit_userid.
        type: str
      nova_rabbit_password:
        description: The broker user's password. The default follows overcloud_rabbit_password.
        type: raw
      nova_rabbit_virtual_host:
        description: The broker's virtual host. The default follows overcloud_rabbit_virtual_host.
        type: str
      nova_rabbit_use_ssl:
        description: Whether the brokers are reached over TLS. The default follows overcloud_rabbit_use_ssl.
        type: bool
      nova_kombu_ssl_ca_certs:
        description: The CA of the brokers' certificates. Unset, it is the system's bundle. The default follows overcloud_rabbit_ca_file.
        type: str
      nova_host:
        description: The name that the services register under. Unset, the node keeps the one that it has, or its host
          name.
        type: str
      nova_my_ip:
        description: The node's own address. Unset, it is its address on the nova_libvirt network.
        type: str
      nova_state_path:
        description: Where Nova keeps its state, guests' local disks included.
        type: str
        default: /var/lib/nova
      nova_lock_path:
        description: Where Nova keeps its lock files. Unset, it is the distribution's usual place.
        type: str
      nova_rootwrap_config:
        description: The configuration of rootwrap.
        type: str
        default: /etc/nova/rootwrap.conf
      nova_service_down_time:
        description: Seconds without a report after which a service counts as down.
        type: int
        default: 60
      nova_report_interval:
        description: Seconds between a service's reports.
        type: int
        default: 10
      nova_log_dir:
        description: Where the services log. False removes the option.
        type: str
        default: /var/log/nova
      nova_debug:
        description: Whether the services log at debug level. The default follows overcloud_debug.
        type: bool
      nova_allow_rename:
        description: Let nova_host differ from the name that the node has registered under.
        type: bool
        default: false
