---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
argument_specs:
  main:
    short_description: Nova's APIs, conductor, scheduler and VNC proxy, with their databases and cells
    description:
      - Nova's APIs, conductor, scheduler and VNC proxy, with their databases and cells.
    options:
      controller_api_enabled:
        description: Whether the API runs. It takes true or false.
        type: raw
        default: true
      controller_api_manage_service:
        description: Whether the API is started, stopped and restarted. It takes true or false.
        type: raw
        default: true
      controller_api_ensure_package:
        description: Whether the packages are installed. One of present, installed.
        type: str
        default: present
      controller_api_service_name:
        description: The unit that serves the Compute API. With httpd or apache2, the site's own web server serves both
          APIs.
        type: str
      controller_api_metadata_service_name:
        description: The unit that serves the metadata API, where it has one of its own.
        type: str
      controller_api_enabled_apis:
        description: The APIs that are served. One of osapi_compute, metadata. It takes a list of words, or words separated
          by commas.
        type: raw
        default:
          - osapi_compute
          - metadata
      controller_api_sync_db:
        description: Whether one controller syncs the databases and maps the cells. It takes true or false.
        type: raw
        default: true
      controller_api_sync_db_api:
        description: Whether the API database is synced. It cannot differ from controller_api_sync_db. It takes true or
          false.
        type: raw
      controller_api_db_online_data_migrations:
        description: Ignored. Playbook update runs them, once all nodes are upgraded.
        type: raw
      controller_api_bind_address:
        description: Where the Compute API listens. Unset, it is the node's address on the nova_api network.
        type: str
      controller_api_osapi_compute_listen_port:
        description: The Compute API's port. It takes a whole number.
        type: raw
        default: 8774
      controller_api_osapi_compute_workers:
        description: The Compute API's processes. Unset, the package decides. It takes a whole number.
        type: raw
      controller_api_metadata_listen:
        description: Where the metadata API listens. Unset, it is the node's address on the nova_metadata network.
        type: str
      controller_api_metadata_listen_port:
        description: The metadata API's port. It takes a whole number.
        type: raw
        default: 8775
      controller_api_metadata_workers:
        description: The metadata API's processes. Unset, the package decides. It takes a whole number.
        type: raw
      controller_api_max_limit:
        description: The most items in one page of a listing. It takes a whole number.
        type: raw
      controller_api_compute_link_prefix:
        description: The base of the API's links to itself.
        type: str
      controller_api_glance_link_prefix:
        description: The base of the API's links to images.
        type: str
      controller_api_enable_instance_password:
        description: Whether the API returns a new server's password. It takes true or false.
        type: raw
      controller_api_instance_list_per_project_cells:
        description: Whether a listing asks only the cells in which the project has servers. It takes true or false.
        type: raw
      controller_api_instance_list_cells_batch_strategy:
        description: How a listing is shared out among cells. One of distributed, fixed.
        type: str
      controller_api_instance_list_cells_batch_fixed_size:
        description: How many servers each cell is asked for, with the fixed strategy. It takes a whole number.
        type: raw
      controller_api_list_records_by_skipping_down_cells:
        description: Whether a listing leaves out a cell that is down, in place of failing. It takes true or false.
        type: raw
      controller_api_password_length:
        description: The length of the passwords that Nova makes up. It takes a whole number.
        type: raw
      controller_api_allow_resize_to_same_host:
        description: Whether a resized server may stay on its host. It takes true or false.
        type: raw
      controller_api_paste_config:
        description: The file that lays out the API's middleware.
        type: str
      controller_api_enable_proxy_headers_parsing:
        description: Whether the API believes a proxy's Forwarded headers. It takes true or false.
        type: raw
      controller_api_max_request_body_size:
        description: The most bytes in a request. It takes a whole number.
        type: raw
      controller_metadata_neutron_metadata_proxy_shared_secret:
        description: The secret that Neutron's metadata agents sign their requests with. The default follows overcloud_metadata_secret.
        type: raw
      controller_metadata_dhcp_domain:
        description: Another name of nova_dhcp_domain.
        type: str
      controller_metadata_cache_expiration:
        description: Seconds for which a server's metadata is cached. It takes a whole number.
        type: raw
      controller_metadata_local_metadata_per_cell:
        description: Whether each cell has a metadata API of its own. It takes true or false.
        type: raw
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
        description: Whether a service token must have a service role. It takes true or false.
        type: raw
        default: true
      controller_authtoken_service_token_roles:
        description: The roles that make a token a service token. It takes a list of words, or words separated by commas.
        type: raw
      controller_authtoken_service_type:
        description: Nova's type in the catalog, for the access rules of application credentials.
        type: str
      controller_authtoken_auth_version:
        description: The version of Keystone's API.
        type: str
      controller_authtoken_auth_section:
        description: Another section to take the credentials from.
        type: str
      controller_authtoken_interface:
        description: Keystone's interface in the catalog.
        type: str
      controller_authtoken_insecure:
        description: Whether Keystone's certificate goes unchecked. It takes true or false.
        type: raw
      controller_authtoken_cafile:
        description: The CA file of Keystone's certificate.
        type: str
      controller_authtoken_certfile:
        description: The client certificate file that is shown to Keystone.
        type: str
      controller_authtoken_keyfile:
        description: The private key file of that certificate.
        type: str
      controller_authtoken_cache:
        description: The key of a cache object in the WSGI environment.
        type: str
      controller_authtoken_delay_auth_decision:
        description: Whether a request without a valid token is passed on to Nova to judge. It takes true or false.
        type: raw
      controller_authtoken_enforce_token_bind:
        description: How strictly a token must be bound to its holder.
        type: str
      controller_authtoken_http_connect_timeout:
        description: Seconds to wait for Keystone. It takes a whole number.
        type: raw
      controller_authtoken_http_request_max_retries:
        description: How often a failed call to Keystone is tried again. It takes a whole number.
        type: raw
      controller_authtoken_include_service_catalog:
        description: Whether a token's catalog is fetched with it. It takes true or false.
        type: raw
      controller_authtoken_token_cache_time:
        description: Seconds for which a checked token is cached. It takes a whole number.
        type: raw
      controller_authtoken_memcached_servers:
        description: The memcached servers that hold checked tokens. It takes a list of words, or words separated by commas.
          The default follows nova_memcached_servers.
        type: raw
      controller_authtoken_memcache_security_strategy:
        description: 'How cached tokens are protected: MAC or ENCRYPT.'
        type: str
      controller_authtoken_memcache_secret_key:
        description: The key for that protection.
        type: raw
      controller_authtoken_memcache_use_advanced_pool:
        description: Whether connections to memcached are pooled. It takes true or false.
        type: raw
      controller_authtoken_memcache_pool_conn_get_timeout:
        description: Seconds to wait for a free connection. It takes a whole number.
        type: raw
      controller_authtoken_memcache_pool_dead_retry:
        description: Seconds for which a dead server is left alone. It takes a whole number.
        type: raw
      controller_authtoken_memcache_pool_maxsize:
        description: The most connections to each server. It takes a whole number.
        type: raw
      controller_authtoken_memcache_pool_socket_timeout:
        description: Seconds to wait for a server. It takes a whole number.
        type: raw
      controller_authtoken_memcache_pool_unused_timeout:
        description: Seconds after which an idle connection is closed. It takes a whole number.
        type: raw
      controller_authtoken_manage_memcache_package:
        description: Whether memcached's client library is installed. Unset, it is if there are servers. It takes true
          or false.
        type: raw
      controller_authtoken_params:
        description: Refused. Set each of its keys as a controller_authtoken_* variable.
        type: raw
      controller_cell_name:
        description: The name of the cell that the controllers' database and broker belong to.
        type: str
        default: cell1
      controller_conductor_enabled:
        description: Whether nova-conductor runs. It takes true or false.
        type: raw
        default: true
      controller_conductor_manage_service:
        description: Whether nova-conductor is started, stopped and restarted. It takes true or false.
        type: raw
        default: true
      controller_conductor_ensure_package:
        description: Whether the packages are installed. One of present, installed.
        type: str
        default: present
      controller_conductor_workers:
        description: The conductor's processes. Unset, there is one for each CPU. It takes a whole number.
        type: raw
      controller_conductor_enable_new_services:
        description: Whether a new compute takes servers at once. If not, it registers as disabled. It takes true or false.
        type: raw
      controller_enforce_scope:
        description: Whether a token's scope must match a policy's. Off, Nova 27 to 31 accept system-scoped admins. Not
          after Nova 33. It takes true or false.
        type: raw
      controller_enforce_new_defaults:
        description: Whether only the new default policies count, without the deprecated ones. It takes true or false.
        type: raw
      controller_scheduler_enabled:
        description: Whether nova-scheduler runs. It takes true or false.
        type: raw
        default: true
      controller_scheduler_manage_service:
        description: Whether nova-scheduler is started, stopped and restarted. It takes true or false.
        type: raw
        default: true
      controller_scheduler_ensure_package:
        description: Whether the packages are installed. One of present, installed.
        type: str
        default: present
      controller_scheduler_workers:
        description: The scheduler's processes. Unset, there is one for each CPU. It takes a whole number.
        type: raw
      controller_scheduler_max_attempts:
        description: How many hosts a build is tried on. It takes a whole number.
        type: raw
      controller_scheduler_discover_hosts_in_cells_interval:
        description: Seconds between searches for new computes. A deployment maps its own at once. It takes a whole number.
        type: raw
      controller_scheduler_max_placement_results:
        description: The most candidates that Placement is asked for. It takes a whole number.
        type: raw
      controller_scheduler_query_placement_for_image_type_support:
        description: Whether only hosts that can use an image's format are candidates. It takes true or false.
        type: raw
      controller_scheduler_query_placement_for_routed_network_aggregates:
        description: Whether only hosts on a routed network's segments are candidates. It takes true or false.
        type: raw
      controller_scheduler_limit_tenants_to_placement_aggregate:
        description: Whether a project that has an aggregate is kept to it. It takes true or false.
        type: raw
      controller_scheduler_placement_aggregate_required_for_tenants:
        description: Whether a project without an aggregate gets no host. It takes true or false.
        type: raw
      controller_scheduler_enable_isolated_aggregate_filtering:
        description: Whether an aggregate's required traits keep other servers out. It takes true or false.
        type: raw
      controller_scheduler_filter_enabled_filters:
        description: The filters that hosts must pass, in order. It takes a list of words, or words separated by commas.
        type: raw
      controller_scheduler_filter_available_filters:
        description: The filter classes that may be enabled. It takes a list of words, or words separated by commas.
        type: raw
      controller_scheduler_filter_weight_classes:
        description: The classes that rank the hosts that passed. It takes a list of words, or words separated by commas.
        type: raw
      controller_scheduler_filter_host_subset_size:
        description: From how many of the best hosts one is drawn. It takes a whole number.
        type: raw
      controller_scheduler_filter_max_io_ops_per_host:
        description: The most builds, resizes and snapshots on one host, for IoOpsFilter. It takes a whole number.
        type: raw
      controller_scheduler_filter_max_instances_per_host:
        description: The most servers on one host, for NumInstancesFilter. It takes a whole number.
        type: raw
      controller_scheduler_filter_track_instance_changes:
        description: Whether computes keep the scheduler told of their servers. It takes true or false.
        type: raw
      controller_scheduler_filter_isolated_images:
        description: The images that run only on the isolated hosts. It takes a list of words, or words separated by commas.
        type: raw
      controller_scheduler_filter_isolated_hosts:
        description: The hosts that are set aside for the isolated images. It takes a list of words, or words separated
          by commas.
        type: raw
      controller_scheduler_filter_restrict_isolated_hosts_to_isolated_images:
        description: Whether the isolated hosts run nothing else. It takes true or false.
        type: raw
      controller_scheduler_filter_shuffle_best_same_weighed_hosts:
        description: Whether a tie between hosts is broken by chance. It takes true or false.
        type: raw
      controller_scheduler_filter_pci_in_placement:
        description: Whether PCI devices are scheduled through Placement. Not before Nova 27. It takes true or false.
        type: raw
      controller_scheduler_filter_ram_weight_multiplier:
        description: The weight of free memory. Below 0, hosts are filled one after another. It takes a number.
        type: raw
      controller_scheduler_filter_cpu_weight_multiplier:
        description: The weight of free CPUs. It takes a number.
        type: raw
      controller_scheduler_filter_disk_weight_multiplier:
        description: The weight of free disk. It takes a number.
        type: raw
      controller_scheduler_filter_io_ops_weight_multiplier:
        description: The weight of a host's builds, resizes and snapshots. It takes a number.
        type: raw
      controller_scheduler_filter_soft_affinity_weight_multiplier:
        description: The weight of a group's wish to stay together. It takes a number.
        type: raw
      controller_scheduler_filter_soft_anti_affinity_weight_multiplier:
        description: The weight of a group's wish to stay apart. It takes a number.
        type: raw
      controller_scheduler_filter_build_failure_weight_multiplier:
        description: How much recent failed builds count against a host. It takes a number.
        type: raw
      controller_scheduler_filter_cross_cell_move_weight_multiplier:
        description: The weight of staying in the same cell in a move. It takes a number.
        type: raw
      controller_scheduler_filter_num_instances_weight_multiplier:
        description: The weight of the number of servers on a host. Not before Nova 27. It takes a number.
        type: raw
      controller_scheduler_filter_hypervisor_version_weight_multiplier:
        description: The weight of a newer hypervisor. Not before Nova 27. It takes a number.
        type: raw
      controller_scheduler_filter_aggregate_image_properties_isolation_namespace:
        description: The prefix of the aggregate keys that are matched with images' properties.
        type: str
      controller_scheduler_filter_aggregate_image_properties_isolation_separator:
        description: What follows that prefix.
        type: str
      controller_vncproxy_enabled:
        description: Whether the VNC proxy runs. It takes true or false.
        type: raw
        default: true
      controller_vncproxy_manage_service:
        description: Whether the VNC proxy is started, stopped and restarted. It takes true or false.
        type: raw
        default: true
      controller_vncproxy_ensure_package:
        description: Whether the packages are installed. One of present, installed.
        type: str
        default: present
      controller_vncproxy_host:
        description: Where the VNC proxy listens. Unset, it is the node's address on the nova_vnc_proxy network.
        type: str
      controller_vncproxy_port:
        description: The VNC proxy's port. It takes a whole number.
        type: raw
        default: 6080
      controller_vncproxy_protocol:
        description: The scheme of the console URLs, for the computes that see this variable. One of http, https.
        type: str
      controller_vncproxy_path:
        description: The path of the console URLs, for the computes that see this variable.
        type: str
      controller_vncproxy_allow_noauth:
        description: Whether the proxy connects to consoles that have no authentication. It takes true or false.
        type: raw
        default: true
      controller_vncproxy_allow_vencrypt:
        description: Whether the proxy connects to consoles with VeNCrypt. It takes true or false.
        type: raw
        default: false
      controller_vncproxy_vencrypt_ca:
        description: The CA file of the consoles' certificates.
        type: str
      controller_vncproxy_vencrypt_cert:
        description: The client certificate file that is shown to the consoles.
        type: str
      controller_vncproxy_vencrypt_key:
        description: The private key file of that certificate.
        type: str
