---
- class: nova::keystone::authtoken
  prefix: controller_authtoken
  file: nova
  section: keystone_authtoken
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
    region_name:
      fallback: overcloud_region
      help: The region in the catalog.
    www_authenticate_uri:
      fallback: overcloud_keystone_url
      help: The Keystone URL that clients without a token are sent to.
    service_token_roles_required:
      type: bool
      default: true
      help: Whether a service token must have a service role.
