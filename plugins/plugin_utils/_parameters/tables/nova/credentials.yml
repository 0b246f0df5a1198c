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
      fallback: nova_os_region_name
      puppet: ["nova::placement::os_region_name"]
      help: The region in the catalog.
    valid_interfaces:
      type: list
      puppet: ["nova::placement::os_interface"]
      help: The catalog's interfaces to use, in order.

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
    insecure:
      type: bool
      help: Whether Keystone's certificate goes unchecked.
    cafile:
      help: The CA file of Keystone's certificate.
    certfile:
      help: The client certificate file that is shown to Keystone.
    keyfile:
      help: The private key file of that certificate.
    auth_version:
      warn: Nova never read it. The version is part of nova_service_user_auth_url.
    region_name:
      warn: Nova never read it. A service token is valid in every region.
