---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
# A variable that is null writes no option.

# Whether the packages are installed. One of present, installed.
nova_ensure_package: "present"

# The id of user nova, which is then created before the packages. Deprecated. It serves only a new node. Create the
# user in the image, or keep the id that the package gives.
nova_user_id: null

# The id of group nova, which is then created before the packages. Deprecated. It serves only a new node. Create the
# group in the image, or keep the id that the package gives.
nova_group_id: null

# The shell of user nova. Migration needs a real one. Unset, the package decides.
nova_shell: null

# An SSH key that may log in as nova, as a mapping of `type` and `key`.
nova_public_key: null

# The SSH key that nova logs in with, as a mapping of `type` and `key`.
nova_private_key: null

# Whether the controllers serve their APIs over TLS.
nova_use_ssl: false

# The APIs that nova_use_ssl applies to. One of metadata, osapi_compute.
nova_enabled_ssl_apis: ["metadata", "osapi_compute"]

# The APIs' certificate file on the controllers.
nova_cert_file: null

# The APIs' private key file on the controllers. User nova must be able to read it.
nova_key_file: null

# A CA file on the controllers. With it set, the APIs demand a client certificate from that CA.
nova_ca_file: null

# Memcached servers, as host:port. They switch Nova's cache on, and hold the API's checked tokens.
nova_memcached_servers: null

# Whether Nova caches. Unset, it does if nova_memcached_servers is set.
nova_cache_enabled: null

# The cache's backend. Unset, it is oslo_cache.memcache_pool if nova_memcached_servers is set. One of
# dogpile.cache.bmemcached, dogpile.cache.dbm, dogpile.cache.memcached, dogpile.cache.memory,
# dogpile.cache.memory_pickle, dogpile.cache.null, dogpile.cache.pylibmc, dogpile.cache.pymemcache,
# dogpile.cache.redis, oslo_cache.dict, oslo_cache.etcd3gw, oslo_cache.memcache_pool, oslo_cache.mongo,
# dogpile.cache.redis_sentinel, dogpile.cache.valkey, dogpile.cache.valkey_sentinel.
nova_cache_backend: null

# Whether the backend's client library is installed.
nova_cache_manage_backend_package: true

# The backend's arguments, each as `name:value`.
nova_cache_backend_argument: null

# Classes that wrap the backend.
nova_cache_proxies: null

# The prefix of the cache region's settings.
nova_cache_config_prefix: null

# Seconds for which an entry is valid.
nova_cache_expiration_time: null

# Seconds after which the backend drops an entry. Not before Nova 27.
nova_cache_backend_expiration_time: null

# Whether every use of the cache is logged.
nova_cache_debug_cache_backend: null

# Seconds to wait for a cache server. Not before Nova 32.
nova_cache_socket_timeout: null

# The user on the cache servers. Not before Nova 32.
nova_cache_username: null

# That user's password. Not before Nova 32.
nova_cache_password: null

# The memcached servers, as host:port.
nova_cache_memcache_servers: "{{ nova_memcached_servers | default(none) }}"

# Seconds for which a dead memcached server is left alone.
nova_cache_memcache_dead_retry: null

# Whether Nova logs in to memcached with SASL.
nova_cache_memcache_sasl_enabled: null

# The user on memcached. Later releases call it nova_cache_username.
nova_cache_memcache_username: null

# That user's password.
nova_cache_memcache_password: null

# Seconds to wait for memcached. Later releases call it nova_cache_socket_timeout.
nova_cache_memcache_socket_timeout: null

# The most connections to each memcached server.
nova_cache_memcache_pool_maxsize: null

# Seconds after which an idle connection is closed.
nova_cache_memcache_pool_unused_timeout: null

# Seconds to wait for a free connection.
nova_cache_memcache_pool_connection_get_timeout: null

# Whether a memcached server is emptied when it comes back.
nova_cache_memcache_pool_flush_on_reconnect: null

# Whether connections use TCP keepalive.
nova_cache_enable_socket_keepalive: null

# Idle seconds before the first keepalive probe.
nova_cache_socket_keepalive_idle: null

# Seconds between keepalive probes.
nova_cache_socket_keepalive_interval: null

# How many probes may go unanswered.
nova_cache_socket_keepalive_count: null

# The Redis server, as host:port. Not before Nova 27.
nova_cache_redis_server: null

# The Redis sentinels, as host:port. Not before Nova 27.
nova_cache_redis_sentinels: null

# The service that the sentinels are asked for. Not before Nova 27.
nova_cache_redis_sentinel_service_name: null

# The user on Redis. Later releases call it nova_cache_username. Not before Nova 27.
nova_cache_redis_username: null

# That user's password. Not before Nova 27.
nova_cache_redis_password: null

# Seconds to wait for Redis. Later releases call it nova_cache_socket_timeout. Not before Nova 27.
nova_cache_redis_socket_timeout: null

# Whether the cache servers are reached over TLS.
nova_cache_tls_enabled: null

# The CA file of the cache servers' certificates.
nova_cache_tls_cafile: null

# The client certificate file that is shown to them.
nova_cache_tls_certfile: null

# The private key file of that certificate.
nova_cache_tls_keyfile: null

# The OpenSSL ciphers for the cache servers.
nova_cache_tls_allowed_ciphers: null

# Whether a failed cache operation is tried again.
nova_cache_enable_retry_client: null

# How often it is tried.
nova_cache_retry_attempts: null

# Seconds between those attempts.
nova_cache_retry_delay: null

# How many failures mark a server as dead.
nova_cache_hashclient_retry_attempts: null

# Seconds between attempts on a failing server. Not before Nova 32.
nova_cache_hashclient_retry_timeout: null

# Seconds before a dead server is tried again. Not before Nova 32.
nova_cache_hashclient_dead_timeout: null

# An older name of nova_cache_hashclient_retry_timeout.
nova_cache_hashclient_retry_delay: null

# An older name of nova_cache_hashclient_dead_timeout.
nova_cache_dead_timeout: null

# The Keystone user.
nova_cinder_username: "cinder"

# The Keystone user's password.
nova_cinder_password: null

# Keystone's URL. Required with nova_cinder_password.
nova_cinder_auth_url: "{{ overcloud_keystone_url | default(none) }}"

# The authentication plugin.
nova_cinder_auth_type: "password"

# The project to log in to.
nova_cinder_project_name: "{{ overcloud_service_project | default(\"service\") }}"

# The project's domain.
nova_cinder_project_domain_name: "Default"

# The user's domain.
nova_cinder_user_domain_name: "Default"

# Log in with this system scope, such as `all`, in place of a project.
nova_cinder_system_scope: null

# The region in which Cinder is looked up.
nova_cinder_os_region_name: "{{ nova_os_region_name | default(none) }}"

# Cinder's entry in the catalog, as type:name:interface.
nova_cinder_catalog_info: null

# Seconds to wait for Cinder.
nova_cinder_timeout: null

# How often a failed call to Cinder is tried again.
nova_cinder_http_retries: null

# Whether a server may attach a volume of another zone.
nova_cinder_cross_az_attach: null

# Whether the Cinder client logs at debug level.
nova_cinder_debug: null

# The Keystone user.
nova_placement_username: "{{ overcloud_placement_user | default(\"placement\") }}"

# The Keystone user's password. Required.
nova_placement_password: "{{ overcloud_placement_password | default(none) }}"

# Keystone's URL. Required.
nova_placement_auth_url: "{{ overcloud_keystone_url | default(none) }}"

# The authentication plugin.
nova_placement_auth_type: "password"

# The project to log in to.
nova_placement_project_name: "{{ overcloud_service_project | default(\"service\") }}"

# The project's domain.
nova_placement_project_domain_name: "Default"

# The user's domain.
nova_placement_user_domain_name: "Default"

# Log in with this system scope, such as `all`, in place of a project.
nova_placement_system_scope: null

# The region in the catalog.
nova_placement_region_name: "{{ nova_os_region_name | default(none) }}"

# The catalog's interfaces to use, in order.
nova_placement_valid_interfaces: null

# The Keystone user.
nova_service_user_username: "{{ overcloud_nova_user | default(\"nova\") }}"

# The Keystone user's password. Required.
nova_service_user_password: "{{ overcloud_nova_password | default(none) }}"

# Keystone's URL. Required.
nova_service_user_auth_url: "{{ overcloud_keystone_url | default(none) }}"

# The authentication plugin.
nova_service_user_auth_type: "password"

# The project to log in to.
nova_service_user_project_name: "{{ overcloud_service_project | default(\"service\") }}"

# The project's domain.
nova_service_user_project_domain_name: "Default"

# The user's domain.
nova_service_user_user_domain_name: "Default"

# Log in with this system scope, such as `all`, in place of a project.
nova_service_user_system_scope: null

# Whether a service token goes with a user's. Cinder needs one to detach a volume.
nova_service_user_send_service_user_token: true

# Whether Keystone's certificate goes unchecked.
nova_service_user_insecure: null

# The CA file of Keystone's certificate.
nova_service_user_cafile: null

# The client certificate file that is shown to Keystone.
nova_service_user_certfile: null

# The private key file of that certificate.
nova_service_user_keyfile: null

# The cell database's whole URL, in place of the overcloud_database_* parts. Only controllers get it.
nova_database_connection: "{{ nova_sql_connection | default(none) }}"

# The API database's whole URL, in place of the overcloud_database_* parts. Only controllers get it.
nova_api_database_connection: null

# The URL of a read-only replica of the cell database.
nova_slave_connection: null

# Whether the databases are on MySQL Cluster. Not after Nova 30.
nova_mysql_enable_ndb: null

# Seconds after which a connection to the cell database is replaced.
nova_database_connection_recycle_time: "{{ nova_database_idle_timeout | default(none) }}"

# How many connections to the cell database a process keeps open.
nova_database_max_pool_size: null

# How often the cell database is tried at start. -1 is for ever.
nova_database_max_retries: null

# Seconds between those attempts.
nova_database_retry_interval: null

# How many connections a process may open beyond its pool.
nova_database_max_overflow: null

# Seconds to wait for a free connection.
nova_database_pool_timeout: null

# How often an operation is tried after a deadlock or a lost connection.
nova_database_db_max_retries: null

# The URL of a read-only replica of the API database.
nova_api_slave_connection: null

# Seconds after which a connection to the API database is replaced.
nova_api_database_connection_recycle_time: null

# How many connections to the API database a process keeps open.
nova_api_database_max_pool_size: null

# How often the API database is tried at start. -1 is for ever.
nova_api_database_max_retries: null

# Seconds between those attempts.
nova_api_database_retry_interval: null

# How many connections a process may open beyond its pool.
nova_api_database_max_overflow: null

# Seconds to wait for a free connection.
nova_api_database_pool_timeout: null

# Juno's name for nova_database_connection_recycle_time.
nova_database_idle_timeout: "{{ nova_sql_idle_timeout | default(none) }}"

# An older name of nova_database_connection. Deprecated. Use nova_database_connection.
nova_sql_connection: null

# An older name of nova_database_idle_timeout. Deprecated. Use nova_database_connection_recycle_time.
nova_sql_idle_timeout: null

# Glance's servers, as URLs or host:port. Unset, the catalog says where Glance is.
nova_glance_api_servers: null

# Glance's URL, in place of the catalog's.
nova_glance_endpoint_override: null

# The catalog's interfaces to use, in order.
nova_glance_valid_interfaces: null

# How often a failed call to Glance is tried again.
nova_glance_num_retries: null

# Whether images' signatures are checked.
nova_glance_verify_glance_signatures: null

# Whether images are fetched straight from Ceph.
nova_glance_enable_rbd_download: null

# The Ceph user for that.
nova_glance_rbd_user: null

# The Ceph pool that holds the images.
nova_glance_rbd_pool: null

# The configuration file of that Ceph cluster.
nova_glance_rbd_ceph_conf: null

# Seconds to wait for that Ceph cluster.
nova_glance_rbd_connect_timeout: null

# Where the services log. False sends the logs to the journal.
nova_log_dir: "/var/log/nova"

# One file for all of the services' logs, in place of one each.
nova_log_file: null

# Whether the services log at debug level.
nova_debug: "{{ overcloud_debug | default(false) }}"

# Whether the services also log to syslog.
nova_use_syslog: false

# The syslog facility.
nova_log_facility: "LOG_USER"

# Whether the services also log to standard error.
nova_use_stderr: null

# Whether log records are JSON.
nova_use_json: null

# Whether the services also log to the journal, with structured fields.
nova_use_journal: null

# The format of a record that belongs to a request.
nova_logging_context_format_string: null

# The format of a record that belongs to no request.
nova_logging_default_format_string: null

# What is added to a debug record.
nova_logging_debug_format_suffix: null

# What starts each line of a traceback.
nova_logging_exception_prefix: null

# A Python logging configuration file, which overrides the other logging variables.
nova_log_config_append: null

# The levels of libraries' loggers, as a mapping or as `logger=LEVEL` words.
nova_default_log_levels: null

# Whether errors are also sent as notifications.
nova_publish_errors: null

# Whether a deprecated option stops a service.
nova_fatal_deprecations: null

# How a record names a server.
nova_instance_format: null

# How a record names a server of which only the UUID is known.
nova_instance_uuid_format: null

# The format of a record's time.
nova_log_date_format: null

# Whether a log file that was moved away is opened anew. Not after Nova 33.
nova_watch_log_file: null

# An older name of nova_log_dir, which wins over it. Deprecated. Use nova_log_dir.
nova_logdir: null

# The whole broker URL, in place of the nova_rabbit_* parts.
nova_default_transport_url: null

# The kind of broker. One of rabbit, nova.openstack.common.rpc.impl_kombu.
nova_rpc_backend: "rabbit"

# A single broker. nova_rabbit_hosts wins over it.
nova_rabbit_host: null

# The brokers, each a name or an address, with or without a port.
nova_rabbit_hosts: "{{ overcloud_rabbit_hosts | default(none) }}"

# The brokers' port. Unset, it is 5672, or 5671 with TLS.
nova_rabbit_port: "{{ overcloud_rabbit_port | default(none) }}"

# The broker user.
nova_rabbit_userid: "{{ overcloud_rabbit_userid | default(none) }}"

# The broker user's password.
nova_rabbit_password: "{{ overcloud_rabbit_password | default(none) }}"

# The broker's virtual host.
nova_rabbit_virtual_host: "{{ overcloud_rabbit_virtual_host | default(\"/\") }}"

# Seconds to wait for the answer to a call.
nova_rpc_response_timeout: null

# Seconds to wait for the answer to a call that is known to be slow.
nova_long_rpc_timeout: null

# The exchange that topics belong to.
nova_control_exchange: null

# How many messages a service handles at once.
nova_executor_thread_pool_size: null

# Whether the brokers are reached over TLS.
nova_rabbit_use_ssl: "{{ overcloud_rabbit_use_ssl | default(false) }}"

# The CA of the brokers' certificates. Unset, it is the system's bundle.
nova_kombu_ssl_ca_certs: "{{ overcloud_rabbit_ca_file | default(none) }}"

# The client certificate file that is shown to the brokers.
nova_kombu_ssl_certfile: null

# The private key file of that certificate.
nova_kombu_ssl_keyfile: null

# The TLS version for the brokers. Unset, both sides agree on the newest. One of TLSv1_2, SSLv23.
nova_kombu_ssl_version: null

# Seconds to wait before connecting again after a broker cancels a consumer.
nova_kombu_reconnect_delay: null

# How the next broker is chosen. One of round-robin, shuffle.
nova_kombu_failover_strategy: null

# How messages are compressed, such as gzip.
nova_kombu_compression: null

# Whether queues outlive a broker's restart. It must be the same on all nodes.
nova_amqp_durable_queues: null

# Whether queues go when their last consumer does.
nova_amqp_auto_delete: null

# Whether queues ask to be mirrored. Today's brokers ignore it: see nova_rabbit_quorum_queue.
nova_rabbit_ha_queues: null

# How many unacknowledged messages a consumer may hold.
nova_rabbit_qos_prefetch_count: null

# Seconds between attempts to connect.
nova_rabbit_retry_interval: null

# Whether queues are replicated quorum queues. It must be the same on all nodes.
nova_rabbit_quorum_queue: null

# Whether reply and fanout queues are quorum queues too. Not before Nova 27.
nova_rabbit_transient_quorum_queue: null

# Seconds after which an unused reply or fanout queue goes.
nova_rabbit_transient_queues_ttl: null

# How often a message is delivered before it is dropped.
nova_rabbit_quorum_delivery_limit: null

# How many messages a quorum queue keeps in memory. Not before Nova 27.
nova_rabbit_quorum_max_memory_length: null

# How many bytes a quorum queue keeps in memory. Not before Nova 27.
nova_rabbit_quorum_max_memory_bytes: null

# Whether fanouts use streams. Not before Nova 27.
nova_rabbit_stream_fanout: null

# Whether queues have names that stay the same across restarts. Not before Nova 27.
nova_rabbit_use_queue_manager: null

# Seconds without a heartbeat after which a broker counts as down.
nova_rabbit_heartbeat_timeout_threshold: null

# How many heartbeats are checked within that time.
nova_rabbit_heartbeat_rate: null

# Whether heartbeats run in a real thread. Not after Nova 33.
nova_rabbit_heartbeat_in_pthread: null

# Whether a broker cancels consumers when their queue fails over.
nova_rabbit_enable_cancel_on_failover: null

# The Keystone user.
nova_neutron_username: "{{ overcloud_neutron_user | default(\"neutron\") }}"

# The Keystone user's password. Required.
nova_neutron_password: "{{ overcloud_neutron_password | default(none) }}"

# Keystone's URL. Required.
nova_neutron_auth_url: "{{ overcloud_keystone_url | default(none) }}"

# The authentication plugin.
nova_neutron_auth_type: "password"

# The project to log in to.
nova_neutron_project_name: "{{ overcloud_service_project | default(\"service\") }}"

# The project's domain.
nova_neutron_project_domain_name: "Default"

# The user's domain.
nova_neutron_user_domain_name: "Default"

# Log in with this system scope, such as `all`, in place of a project.
nova_neutron_system_scope: null

# The region in the catalog.
nova_neutron_region_name: "{{ nova_os_region_name | default(none) }}"

# The catalog's interfaces to use, in order.
nova_neutron_valid_interfaces: null

# Seconds to wait for Neutron.
nova_neutron_timeout: 30

# Neutron's URL, in place of the catalog's.
nova_neutron_endpoint_override: null

# How often a failed call to Neutron is tried again.
nova_neutron_http_retries: null

# Neutron's type in the catalog.
nova_neutron_service_type: null

# The bridge for ports for which Neutron names none.
nova_neutron_ovs_bridge: null

# Seconds between readings of Neutron's extensions.
nova_neutron_extension_sync_interval: null

# The pool of the floating addresses that name none.
nova_neutron_default_floating_pool: null

# Whether a server fails if Neutron does not confirm its ports.
nova_neutron_vif_plugging_is_fatal: null

# Seconds to wait for that confirmation.
nova_neutron_vif_plugging_timeout: null

# The broker URL for notifications, if it is not the one for calls.
nova_notification_transport_url: null

# Where notifications go. Ceilometer needs messagingv2.
nova_notification_driver: null

# The topics that notifications are sent to.
nova_notification_topics: null

# How often a notification is tried again. -1 is for ever.
nova_notification_retry: null

# Which kind of notifications is sent. One of both, unversioned, versioned.
nova_notification_format: null

# Which changes of a server's state are announced. One of vm_and_task_state, vm_state.
nova_notify_on_state_change: null

# Whether notifications go to the broker in their oldest format. Deprecated. Use nova_notification_driver.
nova_monitoring_notifications: null

# The name that the services register under. Unset, the node keeps the one that it has, or its host name.
nova_host: null

# The node's own address. Unset, it is its address on the nova_libvirt network.
nova_my_ip: null

# Where Nova keeps its state, guests' local disks included.
nova_state_path: "/var/lib/nova"

# Where Nova keeps its lock files. Unset, it is the distribution's usual place.
nova_lock_path: null

# The configuration of rootwrap.
nova_rootwrap_config: "/etc/nova/rootwrap.conf"

# Seconds without a report after which a service counts as down.
nova_service_down_time: 60

# Seconds between a service's reports.
nova_report_interval: 10

# The most seconds by which periodic tasks start late, so that nodes do not all run them at once.
nova_periodic_fuzzy_delay: null

# Threads for work that spans cells. Not before Nova 32.
nova_cell_worker_thread_pool_size: null

# The pattern of guests' names in libvirt. It cannot change while a node has guests.
nova_instance_name_template: null

# The domain that is added to guests' host names. The empty string adds none.
nova_dhcp_domain: "{{ controller_metadata_dhcp_domain | default(none) }}"

# Virtual CPUs for each real one. It overrides what is set in Placement.
nova_cpu_allocation_ratio: null

# Guest memory for each unit of real memory. It overrides what is set in Placement.
nova_ram_allocation_ratio: null

# Guest disk for each unit of real disk. It overrides what is set in Placement.
nova_disk_allocation_ratio: null

# The CPU ratio that a new node starts with.
nova_initial_cpu_allocation_ratio: null

# The memory ratio that a new node starts with.
nova_initial_ram_allocation_ratio: null

# The disk ratio that a new node starts with.
nova_initial_disk_allocation_ratio: null

# The newest RPC version sent to computes: a release's name, a version or `auto`.
nova_upgrade_level_compute: null

# The newest RPC version sent to conductors.
nova_upgrade_level_conductor: null

# The newest RPC version sent to schedulers.
nova_upgrade_level_scheduler: null

# Where os-vif reaches Open vSwitch's database.
nova_ovsdb_connection: null

# How the API checks who calls it. Not after Nova 33. One of keystone.
nova_auth_strategy: null

# The region in which Glance, Cinder, Neutron and Placement are looked up.
nova_os_region_name: "{{ overcloud_region | default(\"RegionOne\") }}"

# Where the console proxy records its sessions.
nova_record: null

# Whether the console proxy refuses clients without TLS.
nova_ssl_only: null

# Whether the console proxy listens on IPv6.
nova_source_is_ipv6: null

# The console proxy's certificate file.
nova_cert: null

# The console proxy's private key file.
nova_key: null

# Further origins whose pages may open a console.
nova_console_allowed_origins: null

# The console proxy's OpenSSL ciphers.
nova_console_ssl_ciphers: null

# The oldest TLS version that the console proxy speaks. One of default, tlsv1_1, tlsv1_2, tlsv1_3.
nova_console_ssl_minimum_version: null

# The zone of the computes that no aggregate puts in one.
nova_default_availability_zone: null

# The zone of the servers that ask for none.
nova_default_schedule_zone: null

# The zone that services other than computes are listed under.
nova_internal_service_availability_zone: null

# The names by which flavors ask for PCI devices, each a mapping. Give controllers and computes the same.
nova_pci_aliases: null

# Let nova_host differ from the name that the node has registered under.
nova_allow_rename: false

# Policy overrides, as a mapping of rule names to rules, or of labels to `key` and `value`.
nova_policy_policies: null

# The main policy file. The overrides go in a file of their own, which is read later.
nova_policy_path: null

# The rule for names that have none.
nova_policy_default_rule: null

# The directories of further policy files. The overrides go in the last. Unset, it is policy.d.
nova_policy_dirs: null

# Whether the main policy file is emptied.
nova_policy_purge_config: false

# The flavors that playbook resources keeps, as module nova_flavor takes them.
nova_flavors: null

# The aggregates that playbook resources keeps, as module nova_aggregate takes them.
nova_aggregates: null

# Whether playbook resources deletes the flavors that nova_flavors does not list.
nova_purge_flavors: false

# The service records that playbook resources deletes.
nova_absent_services: null

# The cloud that the API is called on, by its name in clouds.yaml or as a mapping.
nova_api_cloud: "{{ overcloud_cloud | default(none) }}"

# The host that the API is called from. Unset, it is the control machine with a cloud, else a controller.
nova_api_delegate: null
