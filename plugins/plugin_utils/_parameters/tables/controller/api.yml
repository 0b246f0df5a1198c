---
- class: nova::api
  prefix: controller_api
  rows:
    enabled:
      type: bool
      default: true
      help: Whether the API runs.
    manage_service:
      type: bool
      default: true
      help: Whether the API is started, stopped and restarted.
    ensure_package:
      default: present
      choices: [present, installed]
      otherwise: Upgrade with playbook update, and pin versions in the package manager.
      help: Whether the packages are installed.
    service_name:
      help: The unit that serves the Compute API. With httpd or apache2, the site's own web server serves both APIs.
    metadata_service_name:
      help: The unit that serves the metadata API, where it has one of its own.
    enabled_apis:
      type: list
      required: true
      default: [osapi_compute, metadata]
      choices: [osapi_compute, metadata]
      otherwise: Nova has no EC2 API any more.
      help: The APIs that are served.
    sync_db:
      type: bool
      default: true
      help: Whether one controller syncs the databases and maps the cells.
    sync_db_api:
      type: bool
      help: Whether the API database is synced. It cannot differ from controller_api_sync_db.
    db_online_data_migrations:
      warn: "Playbook update runs them, once all nodes are upgraded."
    api_bind_address:
      variable: controller_api_bind_address
      puppet: ["nova::wsgi::apache_api::bind_host"]
      help: Where the Compute API listens. Unset, it is the node's address on the nova_api network.
    osapi_compute_listen_port:
      type: int
      required: true
      default: 8774
      puppet: ["nova::wsgi::apache_api::api_port", "nova::wsgi::apache_api::port"]
      help: The Compute API's port.
    osapi_compute_workers:
      type: int
      puppet: ["nova::wsgi::apache_api::workers", "nova::wsgi::uwsgi_api::processes"]
      tripleo: [NovaWorkers]
      help: The Compute API's processes. Unset, the package decides.
    metadata_listen:
      puppet: ["nova::wsgi::apache_metadata::bind_host"]
      help: Where the metadata API listens. Unset, it is the node's address on the nova_metadata network.
    metadata_listen_port:
      type: int
      required: true
      default: 8775
      puppet: ["nova::wsgi::apache_metadata::port"]
      help: The metadata API's port.
    metadata_workers:
      type: int
      puppet: ["nova::wsgi::apache_metadata::workers", "nova::wsgi::uwsgi_api_metadata::processes"]
      help: The metadata API's processes. Unset, the package decides.

- class: nova::api
  prefix: controller_api
  file: nova
  section: api
  rows:
    max_limit:
      type: int
      puppet: ["nova::api::osapi_max_limit"]
      tripleo: [NovaApiMaxLimit]
      help: The most items in one page of a listing.
    compute_link_prefix:
      puppet: ["nova::api::osapi_compute_link_prefix"]
      help: The base of the API's links to itself.
    glance_link_prefix:
      puppet: ["nova::api::osapi_glance_link_prefix"]
      help: The base of the API's links to images.
    enable_instance_password:
      type: bool
      help: Whether the API returns a new server's password.
    instance_list_per_project_cells:
      type: bool
      help: Whether a listing asks only the cells in which the project has servers.
    instance_list_cells_batch_strategy:
      choices: [distributed, fixed]
      help: How a listing is shared out among cells.
    instance_list_cells_batch_fixed_size:
      type: int
      help: How many servers each cell is asked for, with the fixed strategy.
    list_records_by_skipping_down_cells:
      type: bool
      help: Whether a listing leaves out a cell that is down, in place of failing.
    password_length:
      option: DEFAULT/password_length
      type: int
      help: The length of the passwords that Nova makes up.
    allow_resize_to_same_host:
      option: DEFAULT/allow_resize_to_same_host
      type: bool
      puppet: ["nova::allow_resize_to_same_host", "nova::compute::allow_resize_to_same_host"]
      tripleo: [NovaAllowResizeToSameHost]
      help: Whether a resized server may stay on its host.
    api_paste_config:
      variable: controller_api_paste_config
      option: wsgi/api_paste_config
      help: The file that lays out the API's middleware.
    enable_proxy_headers_parsing:
      option: oslo_middleware/enable_proxy_headers_parsing
      type: bool
      help: Whether the API believes a proxy's Forwarded headers.
    max_request_body_size:
      option: oslo_middleware/max_request_body_size
      type: int
      help: The most bytes in a request.

- class: nova::metadata
  prefix: controller_metadata
  file: nova
  section: api
  rows:
    neutron_metadata_proxy_shared_secret:
      option: neutron/metadata_proxy_shared_secret
      secret: true
      fallback: overcloud_metadata_secret
      puppet: ["nova::api::neutron_metadata_proxy_shared_secret"]
      help: The secret that Neutron's metadata agents sign their requests with.
    dhcp_domain:
      option: false
      help: Another name of nova_dhcp_domain.
    metadata_cache_expiration:
      variable: controller_metadata_cache_expiration
      type: int
      puppet: ["nova::api::metadata_cache_expiration"]
      help: Seconds for which a server's metadata is cached.
    local_metadata_per_cell:
      type: bool
      tripleo: [NovaLocalMetadataPerCell]
      help: Whether each cell has a metadata API of its own.
