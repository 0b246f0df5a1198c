---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
argument_specs:
  main:
    short_description: Nova's APIs, conductor, scheduler and VNC proxy, with their databases and cells
    options:
      controller_authtoken_username:
        description: The Keystone user. The default follows overcloud_nova_user.
        type: str
      controller_authtoken_password:
        description: The Keystone user's password. Required. The default follows overcloud_nova_password.
        type: raw
      controller_authtoken_auth_url:
        description: Keystone's URL. Required. The default follows overcloud_keystone_url.
        type: str
      controller_authtoken_auth_type:
        description: The authentication plugin.
        type: str
        default: password
      controller_authtoken_project_name:
        description: The project to log in to. The default follows overcloud_service_project.
        type: str
      controller_authtoken_project_domain_name:
        description: The project's domain.
        type: str
        default: Default
      controller_authtoken_user_domain_name:
        description: The user's domain.
        type: str
        default: Default
      controller_authtoken_system_scope:
        description: Log in with this system scope, such as `all`, in place of a project.
        type: str
      controller_authtoken_region_name:
        description: The region in the catalog. The default follows overcloud_region.
        type: str
      controller_authtoken_www_authenticate_uri:
        description: The Keystone URL that clients without a token are sent to. The default follows overcloud_keystone_url.
        type: str
      controller_authtoken_service_token_roles_required:
        description: Whether a service token must have a service role.
        type: bool
        default: true
      controller_cell_name:
        description: The name of the cell that the controllers' database and broker belong to.
        type: str
        default: cell1
      controller_api_sync_db:
        description: Whether one controller syncs the databases and maps the cells.
        type: bool
        default: true
      controller_api_bind_address:
        description: Where the Compute API listens. Unset, it is the node's address on the nova_api network.
        type: str
      controller_api_osapi_compute_listen_port:
        description: The Compute API's port.
        type: int
        default: 8774
      controller_api_osapi_compute_workers:
        description: The Compute API's processes. Unset, the package decides.
        type: int
      controller_api_metadata_listen:
        description: Where the metadata API listens. Unset, it is the node's address on the nova_metadata network.
        type: str
      controller_api_metadata_listen_port:
        description: The metadata API's port.
        type: int
        default: 8775
      controller_api_metadata_workers:
        description: The metadata API's processes. Unset, the package decides.
        type: int
      controller_metadata_neutron_metadata_proxy_shared_secret:
        description: The secret that Neutron's metadata agents sign their requests with. The default follows overcloud_metadata_secret.
        type: raw
      controller_conductor_workers:
        description: The conductor's processes. Unset, there is one for each CPU.
        type: int
      controller_scheduler_workers:
        description: The scheduler's processes. Unset, there is one for each CPU.
        type: int
      controller_vncproxy_host:
        description: Where the VNC proxy listens. Unset, it is the node's address on the nova_vnc_proxy network.
        type: str
      controller_vncproxy_port:
        description: The VNC proxy's port.
        type: int
        default: 6080
      controller_enforce_scope:
        description: Whether a token's scope must match a policy's. Off, Nova 27 to 31 accept system-scoped admins.
        type: bool
