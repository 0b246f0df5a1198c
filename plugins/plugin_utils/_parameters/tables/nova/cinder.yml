---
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
      tripleo: [CinderPassword]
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

- class: nova::cinder
  prefix: nova_cinder
  file: nova
  section: cinder
  rows:
    os_region_name:
      fallback: nova_os_region_name
      help: The region in which Cinder is looked up.
    catalog_info:
      puppet: ["nova::cinder_catalog_info"]
      help: Cinder's entry in the catalog, as type:name:interface.
    timeout:
      type: float
      help: Seconds to wait for Cinder.
    http_retries:
      type: int
      help: How often a failed call to Cinder is tried again.
    cross_az_attach:
      type: bool
      puppet: ["nova::cross_az_attach"]
      tripleo: [NovaCrossAZAttach]
      help: Whether a server may attach a volume of another zone.
    debug:
      type: bool
      help: Whether the Cinder client logs at debug level.
