---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
# A variable that is null writes no option.

# The Keystone user.
controller_authtoken_username: "{{ overcloud_nova_user | default(\"nova\") }}"

# The Keystone user's password. Required.
controller_authtoken_password: "{{ overcloud_nova_password | default(none) }}"

# Keystone's URL. Required.
controller_authtoken_auth_url: "{{ overcloud_keystone_url | default(none) }}"

# The authentication plugin.
controller_authtoken_auth_type: "password"

# The project to log in to.
controller_authtoken_project_name: "{{ overcloud_service_project | default(\"service\") }}"

# The project's domain.
controller_authtoken_project_domain_name: "Default"

# The user's domain.
controller_authtoken_user_domain_name: "Default"

# Log in with this system scope, such as `all`, in place of a project.
controller_authtoken_system_scope: null

# The region in the catalog.
controller_authtoken_region_name: "{{ overcloud_region | default(\"RegionOne\") }}"

# The Keystone URL that clients without a token are sent to.
controller_authtoken_www_authenticate_uri: "{{ overcloud_keystone_url | default(none) }}"

# Whether a service token must have a service role.
controller_authtoken_service_token_roles_required: true

# The name of the cell that the controllers' database and broker belong to.
controller_cell_name: "cell1"

# Whether one controller syncs the databases and maps the cells.
controller_api_sync_db: true

# Where the Compute API listens. Unset, it is the node's address on the nova_api network.
controller_api_bind_address: null

# The Compute API's port.
controller_api_osapi_compute_listen_port: 8774

# The Compute API's processes. Unset, the package decides.
controller_api_osapi_compute_workers: null

# Where the metadata API listens. Unset, it is the node's address on the nova_metadata network.
controller_api_metadata_listen: null

# The metadata API's port.
controller_api_metadata_listen_port: 8775

# The metadata API's processes. Unset, the package decides.
controller_api_metadata_workers: null

# The secret that Neutron's metadata agents sign their requests with.
controller_metadata_neutron_metadata_proxy_shared_secret: "{{ overcloud_metadata_secret | default(none) }}"

# The conductor's processes. Unset, there is one for each CPU.
controller_conductor_workers: null

# The scheduler's processes. Unset, there is one for each CPU.
controller_scheduler_workers: null

# Where the VNC proxy listens. Unset, it is the node's address on the nova_vnc_proxy network.
controller_vncproxy_host: null

# The VNC proxy's port.
controller_vncproxy_port: 6080

# Whether a token's scope must match a policy's. Off, Nova 27 to 31 accept system-scoped admins.
controller_enforce_scope: null
