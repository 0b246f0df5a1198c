---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
# A variable that is null writes no option.

# Whether the API runs.
controller_api_enabled: true

# Whether the API is started, stopped and restarted.
controller_api_manage_service: true

# Whether the packages are installed. One of present, installed.
controller_api_ensure_package: "present"

# The unit that serves the Compute API. With httpd or apache2, the site's own web server serves both APIs.
controller_api_service_name: null

# The unit that serves the metadata API, where it has one of its own.
controller_api_metadata_service_name: null

# The APIs that are served. One of osapi_compute, metadata.
controller_api_enabled_apis: ["osapi_compute", "metadata"]

# Whether one controller syncs the databases and maps the cells.
controller_api_sync_db: true

# Whether the API database is synced. It cannot differ from controller_api_sync_db.
controller_api_sync_db_api: null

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

# The most items in one page of a listing.
controller_api_max_limit: null

# The base of the API's links to itself.
controller_api_compute_link_prefix: null

# The base of the API's links to images.
controller_api_glance_link_prefix: null

# Whether the API returns a new server's password.
controller_api_enable_instance_password: null

# Whether a listing asks only the cells in which the project has servers.
controller_api_instance_list_per_project_cells: null

# How a listing is shared out among cells. One of distributed, fixed.
controller_api_instance_list_cells_batch_strategy: null

# How many servers each cell is asked for, with the fixed strategy.
controller_api_instance_list_cells_batch_fixed_size: null

# Whether a listing leaves out a cell that is down, in place of failing.
controller_api_list_records_by_skipping_down_cells: null

# The length of the passwords that Nova makes up.
controller_api_password_length: null

# Whether a resized server may stay on its host.
controller_api_allow_resize_to_same_host: null

# The file that lays out the API's middleware.
controller_api_paste_config: null

# Whether the API believes a proxy's Forwarded headers.
controller_api_enable_proxy_headers_parsing: null

# The most bytes in a request.
controller_api_max_request_body_size: null

# The secret that Neutron's metadata agents sign their requests with.
controller_metadata_neutron_metadata_proxy_shared_secret: "{{ overcloud_metadata_secret | default(none) }}"

# Another name of nova_dhcp_domain.
controller_metadata_dhcp_domain: null

# Seconds for which a server's metadata is cached.
controller_metadata_cache_expiration: null

# Whether each cell has a metadata API of its own.
controller_metadata_local_metadata_per_cell: null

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

# The roles that make a token a service token.
controller_authtoken_service_token_roles: null

# Nova's type in the catalog, for the access rules of application credentials.
controller_authtoken_service_type: null

# The version of Keystone's API.
controller_authtoken_auth_version: null

# Another section to take the credentials from.
controller_authtoken_auth_section: null

# Keystone's interface in the catalog.
controller_authtoken_interface: null

# Whether Keystone's certificate goes unchecked.
controller_authtoken_insecure: null

# The CA file of Keystone's certificate.
controller_authtoken_cafile: null

# The client certificate file that is shown to Keystone.
controller_authtoken_certfile: null

# The private key file of that certificate.
controller_authtoken_keyfile: null

# The key of a cache object in the WSGI environment.
controller_authtoken_cache: null

# Whether a request without a valid token is passed on to Nova to judge.
controller_authtoken_delay_auth_decision: null

# How strictly a token must be bound to its holder.
controller_authtoken_enforce_token_bind: null

# Seconds to wait for Keystone.
controller_authtoken_http_connect_timeout: null

# How often a failed call to Keystone is tried again.
controller_authtoken_http_request_max_retries: null

# Whether a token's catalog is fetched with it.
controller_authtoken_include_service_catalog: null

# Seconds for which a checked token is cached.
controller_authtoken_token_cache_time: null

# The memcached servers that hold checked tokens.
controller_authtoken_memcached_servers: "{{ nova_memcached_servers | default(none) }}"

# How cached tokens are protected: MAC or ENCRYPT.
controller_authtoken_memcache_security_strategy: null

# The key for that protection.
controller_authtoken_memcache_secret_key: null

# Whether connections to memcached are pooled.
controller_authtoken_memcache_use_advanced_pool: null

# Seconds to wait for a free connection.
controller_authtoken_memcache_pool_conn_get_timeout: null

# Seconds for which a dead server is left alone.
controller_authtoken_memcache_pool_dead_retry: null

# The most connections to each server.
controller_authtoken_memcache_pool_maxsize: null

# Seconds to wait for a server.
controller_authtoken_memcache_pool_socket_timeout: null

# Seconds after which an idle connection is closed.
controller_authtoken_memcache_pool_unused_timeout: null

# Whether memcached's client library is installed. Unset, it is if there are servers.
controller_authtoken_manage_memcache_package: null

# The name of the cell that the controllers' database and broker belong to.
controller_cell_name: "cell1"

# Whether nova-conductor runs.
controller_conductor_enabled: true

# Whether nova-conductor is started, stopped and restarted.
controller_conductor_manage_service: true

# Whether the packages are installed. One of present, installed.
controller_conductor_ensure_package: "present"

# The conductor's processes. Unset, there is one for each CPU.
controller_conductor_workers: null

# Whether a new compute takes servers at once. If not, it registers as disabled.
controller_conductor_enable_new_services: null

# Whether a token's scope must match a policy's. Off, Nova 27 to 31 accept system-scoped admins. Not after Nova 33.
controller_enforce_scope: null

# Whether only the new default policies count, without the deprecated ones.
controller_enforce_new_defaults: null

# Whether nova-scheduler runs.
controller_scheduler_enabled: true

# Whether nova-scheduler is started, stopped and restarted.
controller_scheduler_manage_service: true

# Whether the packages are installed. One of present, installed.
controller_scheduler_ensure_package: "present"

# The scheduler's processes. Unset, there is one for each CPU.
controller_scheduler_workers: null

# How many hosts a build is tried on.
controller_scheduler_max_attempts: null

# Seconds between searches for new computes. A deployment maps its own at once.
controller_scheduler_discover_hosts_in_cells_interval: null

# The most candidates that Placement is asked for.
controller_scheduler_max_placement_results: null

# Whether only hosts that can use an image's format are candidates.
controller_scheduler_query_placement_for_image_type_support: null

# Whether only hosts on a routed network's segments are candidates.
controller_scheduler_query_placement_for_routed_network_aggregates: null

# Whether a project that has an aggregate is kept to it.
controller_scheduler_limit_tenants_to_placement_aggregate: null

# Whether a project without an aggregate gets no host.
controller_scheduler_placement_aggregate_required_for_tenants: null

# Whether an aggregate's required traits keep other servers out.
controller_scheduler_enable_isolated_aggregate_filtering: null

# The filters that hosts must pass, in order.
controller_scheduler_filter_enabled_filters: null

# The filter classes that may be enabled.
controller_scheduler_filter_available_filters: null

# The classes that rank the hosts that passed.
controller_scheduler_filter_weight_classes: null

# From how many of the best hosts one is drawn.
controller_scheduler_filter_host_subset_size: null

# The most builds, resizes and snapshots on one host, for IoOpsFilter.
controller_scheduler_filter_max_io_ops_per_host: null

# The most servers on one host, for NumInstancesFilter.
controller_scheduler_filter_max_instances_per_host: null

# Whether computes keep the scheduler told of their servers.
controller_scheduler_filter_track_instance_changes: null

# The images that run only on the isolated hosts.
controller_scheduler_filter_isolated_images: null

# The hosts that are set aside for the isolated images.
controller_scheduler_filter_isolated_hosts: null

# Whether the isolated hosts run nothing else.
controller_scheduler_filter_restrict_isolated_hosts_to_isolated_images: null

# Whether a tie between hosts is broken by chance.
controller_scheduler_filter_shuffle_best_same_weighed_hosts: null

# Whether PCI devices are scheduled through Placement. Not before Nova 27.
controller_scheduler_filter_pci_in_placement: null

# The weight of free memory. Below 0, hosts are filled one after another.
controller_scheduler_filter_ram_weight_multiplier: null

# The weight of free CPUs.
controller_scheduler_filter_cpu_weight_multiplier: null

# The weight of free disk.
controller_scheduler_filter_disk_weight_multiplier: null

# The weight of a host's builds, resizes and snapshots.
controller_scheduler_filter_io_ops_weight_multiplier: null

# The weight of a group's wish to stay together.
controller_scheduler_filter_soft_affinity_weight_multiplier: null

# The weight of a group's wish to stay apart.
controller_scheduler_filter_soft_anti_affinity_weight_multiplier: null

# How much recent failed builds count against a host.
controller_scheduler_filter_build_failure_weight_multiplier: null

# The weight of staying in the same cell in a move.
controller_scheduler_filter_cross_cell_move_weight_multiplier: null

# The weight of the number of servers on a host. Not before Nova 27.
controller_scheduler_filter_num_instances_weight_multiplier: null

# The weight of a newer hypervisor. Not before Nova 27.
controller_scheduler_filter_hypervisor_version_weight_multiplier: null

# The prefix of the aggregate keys that are matched with images' properties.
controller_scheduler_filter_aggregate_image_properties_isolation_namespace: null

# What follows that prefix.
controller_scheduler_filter_aggregate_image_properties_isolation_separator: null

# Whether the VNC proxy runs.
controller_vncproxy_enabled: true

# Whether the VNC proxy is started, stopped and restarted.
controller_vncproxy_manage_service: true

# Whether the packages are installed. One of present, installed.
controller_vncproxy_ensure_package: "present"

# Where the VNC proxy listens. Unset, it is the node's address on the nova_vnc_proxy network.
controller_vncproxy_host: null

# The VNC proxy's port.
controller_vncproxy_port: 6080

# The scheme of the console URLs, for the computes that see this variable. One of http, https.
controller_vncproxy_protocol: null

# The path of the console URLs, for the computes that see this variable.
controller_vncproxy_path: null

# Whether the proxy connects to consoles that have no authentication.
controller_vncproxy_allow_noauth: true

# Whether the proxy connects to consoles with VeNCrypt.
controller_vncproxy_allow_vencrypt: false

# The CA file of the consoles' certificates.
controller_vncproxy_vencrypt_ca: null

# The client certificate file that is shown to the consoles.
controller_vncproxy_vencrypt_cert: null

# The private key file of that certificate.
controller_vncproxy_vencrypt_key: null
