---
- class: nova::network::neutron
  prefix: nova_neutron
  file: nova
  section: neutron
  rows:
    username:
      fallback: overcloud_neutron_user
      puppet: ["nova::network::neutron::neutron_username", "nova::network::neutron::neutron_admin_username"]
      help: The Keystone user.
    password:
      secret: true
      required: true
      fallback: overcloud_neutron_password
      puppet: ["nova::network::neutron::neutron_password", "nova::network::neutron::neutron_admin_password"]
      help: The Keystone user's password.
    auth_url:
      required: true
      fallback: overcloud_keystone_url
      puppet: ["nova::network::neutron::neutron_auth_url", "nova::network::neutron::neutron_admin_auth_url"]
      help: Keystone's URL.
    auth_type:
      default: password
      puppet: ["nova::network::neutron::neutron_auth_type", "nova::network::neutron::neutron_auth_plugin"]
      help: The authentication plugin.
    project_name:
      fallback: overcloud_service_project
      puppet: ["nova::network::neutron::neutron_project_name", "nova::network::neutron::neutron_admin_tenant_name"]
      help: The project to log in to.
    project_domain_name:
      default: Default
      puppet: ["nova::network::neutron::neutron_project_domain_name"]
      help: The project's domain.
    user_domain_name:
      default: Default
      puppet: ["nova::network::neutron::neutron_user_domain_name"]
      help: The user's domain.
    system_scope:
      help: Log in with this system scope, such as `all`, in place of a project.
    region_name:
      fallback: nova_os_region_name
      puppet: ["nova::network::neutron::neutron_region_name"]
      help: The region in the catalog.
    valid_interfaces:
      type: list
      puppet: ["nova::network::neutron::neutron_valid_interfaces"]
      help: The catalog's interfaces to use, in order.
    timeout:
      type: int
      default: 30
      puppet: ["nova::network::neutron::neutron_timeout", "nova::network::neutron::neutron_url_timeout"]
      help: Seconds to wait for Neutron.
    endpoint_override:
      puppet: ["nova::network::neutron::neutron_endpoint_override", "nova::network::neutron::neutron_url"]
      help: Neutron's URL, in place of the catalog's.
    http_retries:
      type: int
      help: How often a failed call to Neutron is tried again.
    service_type:
      help: Neutron's type in the catalog.
    ovs_bridge:
      puppet: ["nova::network::neutron::neutron_ovs_bridge"]
      tripleo: [NovaOVSBridge]
      help: The bridge for ports for which Neutron names none.
    extension_sync_interval:
      type: int
      puppet: ["nova::network::neutron::neutron_extension_sync_interval"]
      help: Seconds between readings of Neutron's extensions.
    default_floating_pool:
      puppet: ["nova::api::default_floating_pool"]
      tripleo: [NovaDefaultFloatingPool]
      help: The pool of the floating addresses that name none.
    vif_plugging_is_fatal:
      option: DEFAULT/vif_plugging_is_fatal
      type: bool
      help: Whether a server fails if Neutron does not confirm its ports.
    vif_plugging_timeout:
      option: DEFAULT/vif_plugging_timeout
      type: int
      help: Seconds to wait for that confirmation.
