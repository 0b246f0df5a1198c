---
- class: nova::placement
  prefix: nova_placement
  file: nova
  section: placement
  rows:
    username:
      fallback: overcloud_placement_user
      help: The Keystone user.
    password:
      secret: true
      required: true
      fallback: overcloud_placement_password
      help: The Keystone user's password.
    auth_url:
      required: true
      fallback: overcloud_keystone_url
      help: Keystone's URL.
    auth_type:
      default: password
      help: The authentication plugin.
    project_name:
      fallback: overcloud_service_project
      help: The project to log in to.
    project_domain_name:
      default: Default
      help: The project's domain.
    user_domain_name:
      default: Default
      help: The user's domain.
    system_scope:
      help: Log in with this system scope, such as `all`, in place of a project.
    region_name:
      fallback: overcloud_region
      help: The region in the catalog.
    valid_interfaces:
      type: list
      help: The catalog's interfaces to use, in order.

- class: nova::network::neutron
  prefix: nova_neutron
  file: nova
  section: neutron
  rows:
    username:
      fallback: overcloud_neutron_user
      help: The Keystone user.
    password:
      secret: true
      required: true
      fallback: overcloud_neutron_password
      help: The Keystone user's password.
    auth_url:
      required: true
      fallback: overcloud_keystone_url
      help: Keystone's URL.
    auth_type:
      default: password
      help: The authentication plugin.
    project_name:
      fallback: overcloud_service_project
      help: The project to log in to.
    project_domain_name:
      default: Default
      help: The project's domain.
    user_domain_name:
      default: Default
      help: The user's domain.
    system_scope:
      help: Log in with this system scope, such as `all`, in place of a project.
    region_name:
      fallback: overcloud_region
      help: The region in the catalog.
    valid_interfaces:
      type: list
      help: The catalog's interfaces to use, in order.
    timeout:
      type: int
      default: 30
      help: Seconds to wait for Neutron.

- class: nova::keystone::service_user
  prefix: nova_service_user
  file: nova
  section: service_user
  rows:
    username:
      fallback: overcloud_nova_user
      help: The Keystone user.
    password:
      secret: true
      required: true
      fallback: overcloud_nova_password
      help: The Keystone user's password.
    auth_url:
      required: true
      fallback: overcloud_keystone_url
      help: Keystone's URL.
    auth_type:
      default: password
      help: The authentication plugin.
    project_name:
      fallback: overcloud_service_project
      help: The project to log in to.
    project_domain_name:
      default: Default
      help: The project's domain.
    user_domain_name:
      default: Default
      help: The user's domain.
    system_scope:
      help: Log in with this system scope, such as `all`, in place of a project.
    send_service_user_token:
      type: bool
      default: true
      help: Whether a service token goes with a user's. Cinder needs one to detach a volume.

- class: nova::cinder
  prefix: nova_cinder
  file: nova
  section: cinder
  when: nova_cinder_password
  rows:
    username:
      default: cinder
      help: The Keystone user.
    password:
      secret: true
      help: The Keystone user's password.
    auth_url:
      required: true
      fallback: overcloud_keystone_url
      help: Keystone's URL.
    auth_type:
      default: password
      help: The authentication plugin.
    project_name:
      fallback: overcloud_service_project
      help: The project to log in to.
    project_domain_name:
      default: Default
      help: The project's domain.
    user_domain_name:
      default: Default
      help: The user's domain.
    system_scope:
      help: Log in with this system scope, such as `all`, in place of a project.
