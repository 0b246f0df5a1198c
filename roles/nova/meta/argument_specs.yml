---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
argument_specs:
  main:
    short_description: What all of Nova's services share
    description:
      - What all of Nova's services share.
    options:
      nova_ensure_package:
        description: Whether the packages are installed. One of present, installed.
        type: str
        default: present
      nova_user_id:
        description: The id of user nova, which is then created before the packages. Deprecated. It serves only a new
          node. Create the user in the image, or keep the id that the package gives. It takes a whole number.
        type: raw
      nova_group_id:
        description: The id of group nova, which is then created before the packages. Deprecated. It serves only a new
          node. Create the group in the image, or keep the id that the package gives. It takes a whole number.
        type: raw
      nova_shell:
        description: The shell of user nova. Migration needs a real one. Unset, the package decides.
        type: str
      nova_public_key:
        description: An SSH key that may log in as nova, as a mapping of `type` and `key`. It takes a mapping.
        type: raw
      nova_private_key:
        description: The SSH key that nova logs in with, as a mapping of `type` and `key`. It takes a mapping.
        type: raw
      nova_use_ssl:
        description: Whether the controllers serve their APIs over TLS. It takes true or false.
        type: raw
        default: false
      nova_enabled_ssl_apis:
        description: The APIs that nova_use_ssl applies to. One of metadata, osapi_compute. It takes a list of words,
          or words separated by commas.
        type: raw
        default:
          - metadata
          - osapi_compute
      nova_cert_file:
        description: The APIs' certificate file on the controllers.
        type: str
      nova_key_file:
        description: The APIs' private key file on the controllers. User nova must be able to read it.
        type: str
      nova_ca_file:
        description: A CA file on the controllers. With it set, the APIs demand a client certificate from that CA.
        type: str
      nova_memcached_servers:
        description: Memcached servers, as host:port. They switch Nova's cache on, and hold the API's checked tokens.
          It takes a list of words, or words separated by commas.
        type: raw
      nova_cache_enabled:
        description: Whether Nova caches. Unset, it does if nova_memcached_servers is set. It takes true or false.
        type: raw
      nova_cache_backend:
        description: The cache's backend. Unset, it is oslo_cache.memcache_pool if nova_memcached_servers is set. One
          of dogpile.cache.bmemcached, dogpile.cache.dbm, dogpile.cache.memcached, dogpile.cache.memory, dogpile.cache.memory_pickle,
          dogpile.cache.null, dogpile.cache.pylibmc, dogpile.cache.pymemcache, dogpile.cache.redis, oslo_cache.dict, oslo_cache.etcd3gw,
          oslo_cache.memcache_pool, oslo_cache.mongo, dogpile.cache.redis_sentinel, dogpile.cache.valkey, dogpile.cache.valkey_sentinel.
        type: str
      nova_cache_manage_backend_package:
        description: Whether the backend's client library is installed. It takes true or false.
        type: raw
        default: true
      nova_cache_backend_argument:
        description: The backend's arguments, each as `name:value`. It takes a list.
        type: raw
      nova_cache_proxies:
        description: Classes that wrap the backend. It takes a list of words, or words separated by commas.
        type: raw
      nova_cache_config_prefix:
        description: The prefix of the cache region's settings.
        type: str
      nova_cache_expiration_time:
        description: Seconds for which an entry is valid. It takes a whole number.
        type: raw
      nova_cache_backend_expiration_time:
        description: Seconds after which the backend drops an entry. Not before Nova 27. It takes a whole number.
        type: raw
      nova_cache_debug_cache_backend:
        description: Whether every use of the cache is logged. It takes true or false.
        type: raw
      nova_cache_socket_timeout:
        description: Seconds to wait for a cache server. Not before Nova 32. It takes a number.
        type: raw
      nova_cache_username:
        description: The user on the cache servers. Not before Nova 32.
        type: str
      nova_cache_password:
        description: That user's password. Not before Nova 32.
        type: raw
      nova_cache_memcache_servers:
        description: The memcached servers, as host:port. It takes a list of words, or words separated by commas. The
          default follows nova_memcached_servers.
        type: raw
      nova_cache_memcache_dead_retry:
        description: Seconds for which a dead memcached server is left alone. It takes a whole number.
        type: raw
      nova_cache_memcache_sasl_enabled:
        description: Whether Nova logs in to memcached with SASL. It takes true or false.
        type: raw
      nova_cache_memcache_username:
        description: The user on memcached. Later releases call it nova_cache_username.
        type: str
      nova_cache_memcache_password:
        description: That user's password.
        type: raw
      nova_cache_memcache_socket_timeout:
        description: Seconds to wait for memcached. Later releases call it nova_cache_socket_timeout. It takes a number.
        type: raw
      nova_cache_memcache_pool_maxsize:
        description: The most connections to each memcached server. It takes a whole number.
        type: raw
      nova_cache_memcache_pool_unused_timeout:
        description: Seconds after which an idle connection is closed. It takes a whole number.
        type: raw
      nova_cache_memcache_pool_connection_get_timeout:
        description: Seconds to wait for a free connection. It takes a whole number.
        type: raw
      nova_cache_memcache_pool_flush_on_reconnect:
        description: Whether a memcached server is emptied when it comes back. It takes true or false.
        type: raw
      nova_cache_enable_socket_keepalive:
        description: Whether connections use TCP keepalive. It takes true or false.
        type: raw
      nova_cache_socket_keepalive_idle:
        description: Idle seconds before the first keepalive probe. It takes a whole number.
        type: raw
      nova_cache_socket_keepalive_interval:
        description: Seconds between keepalive probes. It takes a whole number.
        type: raw
      nova_cache_socket_keepalive_count:
        description: How many probes may go unanswered. It takes a whole number.
        type: raw
      nova_cache_redis_server:
        description: The Redis server, as host:port. Not before Nova 27.
        type: str
      nova_cache_redis_sentinels:
        description: The Redis sentinels, as host:port. Not before Nova 27. It takes a list of words, or words separated
          by commas.
        type: raw
      nova_cache_redis_sentinel_service_name:
        description: The service that the sentinels are asked for. Not before Nova 27.
        type: str
      nova_cache_redis_username:
        description: The user on Redis. Later releases call it nova_cache_username. Not before Nova 27.
        type: str
      nova_cache_redis_password:
        description: That user's password. Not before Nova 27.
        type: raw
      nova_cache_redis_socket_timeout:
        description: Seconds to wait for Redis. Later releases call it nova_cache_socket_timeout. Not before Nova 27.
          It takes a number.
        type: raw
      nova_cache_tls_enabled:
        description: Whether the cache servers are reached over TLS. It takes true or false.
        type: raw
      nova_cache_tls_cafile:
        description: The CA file of the cache servers' certificates.
        type: str
      nova_cache_tls_certfile:
        description: The client certificate file that is shown to them.
        type: str
      nova_cache_tls_keyfile:
        description: The private key file of that certificate.
        type: str
      nova_cache_tls_allowed_ciphers:
        description: The OpenSSL ciphers for the cache servers.
        type: str
      nova_cache_enable_retry_client:
        description: Whether a failed cache operation is tried again. It takes true or false.
        type: raw
      nova_cache_retry_attempts:
        description: How often it is tried. It takes a whole number.
        type: raw
      nova_cache_retry_delay:
        description: Seconds between those attempts. It takes a number.
        type: raw
      nova_cache_hashclient_retry_attempts:
        description: How many failures mark a server as dead. It takes a whole number.
        type: raw
      nova_cache_hashclient_retry_timeout:
        description: Seconds between attempts on a failing server. Not before Nova 32. It takes a number.
        type: raw
      nova_cache_hashclient_dead_timeout:
        description: Seconds before a dead server is tried again. Not before Nova 32. It takes a number.
        type: raw
      nova_cache_hashclient_retry_delay:
        description: An older name of nova_cache_hashclient_retry_timeout. It takes a number.
        type: raw
      nova_cache_dead_timeout:
        description: An older name of nova_cache_hashclient_dead_timeout. It takes a number.
        type: raw
      nova_cinder_username:
        description: The Keystone user.
        type: str
        default: cinder
      nova_cinder_password:
        description: The Keystone user's password.
        type: raw
      nova_cinder_auth_url:
        description: Keystone's URL. Required with nova_cinder_password. The default follows overcloud_keystone_url.
        type: str
      nova_cinder_auth_type:
        description: The authentication plugin.
        type: str
        default: password
      nova_cinder_project_name:
        description: The project to log in to. The default follows overcloud_service_project.
        type: str
      nova_cinder_project_domain_name:
        description: The project's domain.
        type: str
        default: Default
      nova_cinder_user_domain_name:
        description: The user's domain.
        type: str
        default: Default
      nova_cinder_system_scope:
        description: Log in with this system scope, such as `all`, in place of a project.
        type: str
      nova_cinder_os_region_name:
        description: The region in which Cinder is looked up. The default follows nova_os_region_name.
        type: str
      nova_cinder_catalog_info:
        description: Cinder's entry in the catalog, as type:name:interface.
        type: str
      nova_cinder_timeout:
        description: Seconds to wait for Cinder. It takes a number.
        type: raw
      nova_cinder_http_retries:
        description: How often a failed call to Cinder is tried again. It takes a whole number.
        type: raw
      nova_cinder_cross_az_attach:
        description: Whether a server may attach a volume of another zone. It takes true or false.
        type: raw
      nova_cinder_debug:
        description: Whether the Cinder client logs at debug level. It takes true or false.
        type: raw
      nova_placement_username:
        description: The Keystone user. The default follows overcloud_placement_user.
        type: str
      nova_placement_password:
        description: The Keystone user's password. Required. The default follows overcloud_placement_password.
        type: raw
      nova_placement_auth_url:
        description: Keystone's URL. Required. The default follows overcloud_keystone_url.
        type: str
      nova_placement_auth_type:
        description: The authentication plugin.
        type: str
        default: password
      nova_placement_project_name:
        description: The project to log in to. The default follows overcloud_service_project.
        type: str
      nova_placement_project_domain_name:
        description: The project's domain.
        type: str
        default: Default
      nova_placement_user_domain_name:
        description: The user's domain.
        type: str
        default: Default
      nova_placement_system_scope:
        description: Log in with this system scope, such as `all`, in place of a project.
        type: str
      nova_placement_region_name:
        description: The region in the catalog. The default follows nova_os_region_name.
        type: str
      nova_placement_valid_interfaces:
        description: The catalog's interfaces to use, in order. It takes a list of words, or words separated by commas.
        type: raw
      nova_service_user_username:
        description: The Keystone user. The default follows overcloud_nova_user.
        type: str
      nova_service_user_password:
        description: The Keystone user's password. Required. The default follows overcloud_nova_password.
        type: raw
      nova_service_user_auth_url:
        description: Keystone's URL. Required. The default follows overcloud_keystone_url.
        type: str
      nova_service_user_auth_type:
        description: The authentication plugin.
        type: str
        default: password
      nova_service_user_project_name:
        description: The project to log in to. The default follows overcloud_service_project.
        type: str
      nova_service_user_project_domain_name:
        description: The project's domain.
        type: str
        default: Default
      nova_service_user_user_domain_name:
        description: The user's domain.
        type: str
        default: Default
      nova_service_user_system_scope:
        description: Log in with this system scope, such as `all`, in place of a project.
        type: str
      nova_service_user_send_service_user_token:
        description: Whether a service token goes with a user's. Cinder needs one to detach a volume. It takes true or
          false.
        type: raw
        default: true
      nova_service_user_insecure:
        description: Whether Keystone's certificate goes unchecked. It takes true or false.
        type: raw
      nova_service_user_cafile:
        description: The CA file of Keystone's certificate.
        type: str
      nova_service_user_certfile:
        description: The client certificate file that is shown to Keystone.
        type: str
      nova_service_user_keyfile:
        description: The private key file of that certificate.
        type: str
      nova_service_user_auth_version:
        description: Ignored. Nova never read it. The version is part of nova_service_user_auth_url.
        type: raw
      nova_service_user_region_name:
        description: Ignored. Nova never read it. A service token is valid in every region.
        type: raw
      nova_database_connection:
        description: The cell database's whole URL, in place of the overcloud_database_* parts. Only controllers get it.
          The default follows nova_sql_connection.
        type: raw
      nova_api_database_connection:
        description: The API database's whole URL, in place of the overcloud_database_* parts. Only controllers get it.
        type: raw
      nova_slave_connection:
        description: The URL of a read-only replica of the cell database.
        type: raw
      nova_mysql_enable_ndb:
        description: Whether the databases are on MySQL Cluster. Not after Nova 30. It takes true or false.
        type: raw
      nova_database_connection_recycle_time:
        description: Seconds after which a connection to the cell database is replaced. It takes a whole number. The default
          follows nova_database_idle_timeout.
        type: raw
      nova_database_max_pool_size:
        description: How many connections to the cell database a process keeps open. It takes a whole number.
        type: raw
      nova_database_max_retries:
        description: How often the cell database is tried at start. -1 is for ever. It takes a whole number.
        type: raw
      nova_database_retry_interval:
        description: Seconds between those attempts. It takes a whole number.
        type: raw
      nova_database_max_overflow:
        description: How many connections a process may open beyond its pool. It takes a whole number.
        type: raw
      nova_database_pool_timeout:
        description: Seconds to wait for a free connection. It takes a whole number.
        type: raw
      nova_database_db_max_retries:
        description: How often an operation is tried after a deadlock or a lost connection. It takes a whole number.
        type: raw
      nova_api_slave_connection:
        description: The URL of a read-only replica of the API database.
        type: raw
      nova_api_database_connection_recycle_time:
        description: Seconds after which a connection to the API database is replaced. It takes a whole number.
        type: raw
      nova_api_database_max_pool_size:
        description: How many connections to the API database a process keeps open. It takes a whole number.
        type: raw
      nova_api_database_max_retries:
        description: How often the API database is tried at start. -1 is for ever. It takes a whole number.
        type: raw
      nova_api_database_retry_interval:
        description: Seconds between those attempts. It takes a whole number.
        type: raw
      nova_api_database_max_overflow:
        description: How many connections a process may open beyond its pool. It takes a whole number.
        type: raw
      nova_api_database_pool_timeout:
        description: Seconds to wait for a free connection. It takes a whole number.
        type: raw
      nova_database_idle_timeout:
        description: Juno's name for nova_database_connection_recycle_time. It takes a whole number. The default follows
          nova_sql_idle_timeout.
        type: raw
      nova_sql_connection:
        description: An older name of nova_database_connection. Deprecated. Use nova_database_connection.
        type: raw
      nova_sql_idle_timeout:
        description: An older name of nova_database_idle_timeout. Deprecated. Use nova_database_connection_recycle_time.
          It takes a whole number.
        type: raw
      nova_glance_api_servers:
        description: Glance's servers, as URLs or host:port. Unset, the catalog says where Glance is. It takes a list
          of words, or words separated by commas.
        type: raw
      nova_glance_endpoint_override:
        description: Glance's URL, in place of the catalog's.
        type: str
      nova_glance_valid_interfaces:
        description: The catalog's interfaces to use, in order. It takes a list of words, or words separated by commas.
        type: raw
      nova_glance_num_retries:
        description: How often a failed call to Glance is tried again. It takes a whole number.
        type: raw
      nova_glance_verify_glance_signatures:
        description: Whether images' signatures are checked. It takes true or false.
        type: raw
      nova_glance_enable_rbd_download:
        description: Whether images are fetched straight from Ceph. It takes true or false.
        type: raw
      nova_glance_rbd_user:
        description: The Ceph user for that.
        type: str
      nova_glance_rbd_pool:
        description: The Ceph pool that holds the images.
        type: str
      nova_glance_rbd_ceph_conf:
        description: The configuration file of that Ceph cluster.
        type: str
      nova_glance_rbd_connect_timeout:
        description: Seconds to wait for that Ceph cluster. It takes a whole number.
        type: raw
      nova_log_dir:
        description: Where the services log. False sends the logs to the journal.
        type: str
        default: /var/log/nova
      nova_log_file:
        description: One file for all of the services' logs, in place of one each.
        type: str
      nova_debug:
        description: Whether the services log at debug level. It takes true or false. The default follows overcloud_debug.
        type: raw
      nova_use_syslog:
        description: Whether the services also log to syslog. It takes true or false.
        type: raw
        default: false
      nova_log_facility:
        description: The syslog facility.
        type: str
        default: LOG_USER
      nova_use_stderr:
        description: Whether the services also log to standard error. It takes true or false.
        type: raw
      nova_use_json:
        description: Whether log records are JSON. It takes true or false.
        type: raw
      nova_use_journal:
        description: Whether the services also log to the journal, with structured fields. It takes true or false.
        type: raw
      nova_logging_context_format_string:
        description: The format of a record that belongs to a request.
        type: str
      nova_logging_default_format_string:
        description: The format of a record that belongs to no request.
        type: str
      nova_logging_debug_format_suffix:
        description: What is added to a debug record.
        type: str
      nova_logging_exception_prefix:
        description: What starts each line of a traceback.
        type: str
      nova_log_config_append:
        description: A Python logging configuration file, which overrides the other logging variables.
        type: str
      nova_default_log_levels:
        description: The levels of libraries' loggers, as a mapping or as `logger=LEVEL` words. It takes a mapping, or
          a list of name=value words.
        type: raw
      nova_publish_errors:
        description: Whether errors are also sent as notifications. It takes true or false.
        type: raw
      nova_fatal_deprecations:
        description: Whether a deprecated option stops a service. It takes true or false.
        type: raw
      nova_instance_format:
        description: How a record names a server.
        type: str
      nova_instance_uuid_format:
        description: How a record names a server of which only the UUID is known.
        type: str
      nova_log_date_format:
        description: The format of a record's time.
        type: str
      nova_watch_log_file:
        description: Whether a log file that was moved away is opened anew. Not after Nova 33. It takes true or false.
        type: raw
      nova_logdir:
        description: An older name of nova_log_dir, which wins over it. Deprecated. Use nova_log_dir.
        type: str
      nova_default_transport_url:
        description: The whole broker URL, in place of the nova_rabbit_* parts.
        type: raw
      nova_rpc_backend:
        description: The kind of broker. One of rabbit, nova.openstack.common.rpc.impl_kombu.
        type: str
        default: rabbit
      nova_rabbit_host:
        description: A single broker. nova_rabbit_hosts wins over it.
        type: str
      nova_rabbit_hosts:
        description: The brokers, each a name or an address, with or without a port. It takes a list of words, or words
          separated by commas. The default follows overcloud_rabbit_hosts.
        type: raw
      nova_rabbit_port:
        description: The brokers' port. Unset, it is 5672, or 5671 with TLS. It takes a whole number. The default follows
          overcloud_rabbit_port.
        type: raw
      nova_rabbit_userid:
        description: The broker user. The default follows overcloud_rabbit_userid.
        type: str
      nova_rabbit_password:
        description: The broker user's password. The default follows overcloud_rabbit_password.
        type: raw
      nova_rabbit_virtual_host:
        description: The broker's virtual host. The default follows overcloud_rabbit_virtual_host.
        type: str
      nova_rpc_response_timeout:
        description: Seconds to wait for the answer to a call. It takes a whole number.
        type: raw
      nova_long_rpc_timeout:
        description: Seconds to wait for the answer to a call that is known to be slow. It takes a whole number.
        type: raw
      nova_control_exchange:
        description: The exchange that topics belong to.
        type: str
      nova_executor_thread_pool_size:
        description: How many messages a service handles at once. It takes a whole number.
        type: raw
      nova_rabbit_use_ssl:
        description: Whether the brokers are reached over TLS. It takes true or false. The default follows overcloud_rabbit_use_ssl.
        type: raw
      nova_kombu_ssl_ca_certs:
        description: The CA of the brokers' certificates. Unset, it is the system's bundle. The default follows overcloud_rabbit_ca_file.
        type: str
      nova_kombu_ssl_certfile:
        description: The client certificate file that is shown to the brokers.
        type: str
      nova_kombu_ssl_keyfile:
        description: The private key file of that certificate.
        type: str
      nova_kombu_ssl_version:
        description: The TLS version for the brokers. Unset, both sides agree on the newest. One of TLSv1_2, SSLv23.
        type: str
      nova_kombu_reconnect_delay:
        description: Seconds to wait before connecting again after a broker cancels a consumer. It takes a number.
        type: raw
      nova_kombu_failover_strategy:
        description: How the next broker is chosen. One of round-robin, shuffle.
        type: str
      nova_kombu_compression:
        description: How messages are compressed, such as gzip.
        type: str
      nova_amqp_durable_queues:
        description: Whether queues outlive a broker's restart. It must be the same on all nodes. It takes true or false.
        type: raw
      nova_amqp_auto_delete:
        description: Whether queues go when their last consumer does. It takes true or false.
        type: raw
      nova_rabbit_ha_queues:
        description: 'Whether queues ask to be mirrored. Today''s brokers ignore it: see nova_rabbit_quorum_queue. It
          takes true or false.'
        type: raw
      nova_rabbit_qos_prefetch_count:
        description: How many unacknowledged messages a consumer may hold. It takes a whole number.
        type: raw
      nova_rabbit_retry_interval:
        description: Seconds between attempts to connect. It takes a whole number.
        type: raw
      nova_rabbit_quorum_queue:
        description: Whether queues are replicated quorum queues. It must be the same on all nodes. It takes true or false.
        type: raw
      nova_rabbit_transient_quorum_queue:
        description: Whether reply and fanout queues are quorum queues too. Not before Nova 27. It takes true or false.
        type: raw
      nova_rabbit_transient_queues_ttl:
        description: Seconds after which an unused reply or fanout queue goes. It takes a whole number.
        type: raw
      nova_rabbit_quorum_delivery_limit:
        description: How often a message is delivered before it is dropped. It takes a whole number.
        type: raw
      nova_rabbit_quorum_max_memory_length:
        description: How many messages a quorum queue keeps in memory. Not before Nova 27. It takes a whole number.
        type: raw
      nova_rabbit_quorum_max_memory_bytes:
        description: How many bytes a quorum queue keeps in memory. Not before Nova 27. It takes a whole number.
        type: raw
      nova_rabbit_stream_fanout:
        description: Whether fanouts use streams. Not before Nova 27. It takes true or false.
        type: raw
      nova_rabbit_use_queue_manager:
        description: Whether queues have names that stay the same across restarts. Not before Nova 27. It takes true or
          false.
        type: raw
      nova_rabbit_heartbeat_timeout_threshold:
        description: Seconds without a heartbeat after which a broker counts as down. It takes a whole number.
        type: raw
      nova_rabbit_heartbeat_rate:
        description: How many heartbeats are checked within that time. It takes a whole number.
        type: raw
      nova_rabbit_heartbeat_in_pthread:
        description: Whether heartbeats run in a real thread. Not after Nova 33. It takes true or false.
        type: raw
      nova_rabbit_enable_cancel_on_failover:
        description: Whether a broker cancels consumers when their queue fails over. It takes true or false.
        type: raw
      nova_neutron_username:
        description: The Keystone user. The default follows overcloud_neutron_user.
        type: str
      nova_neutron_password:
        description: The Keystone user's password. Required. The default follows overcloud_neutron_password.
        type: raw
      nova_neutron_auth_url:
        description: Keystone's URL. Required. The default follows overcloud_keystone_url.
        type: str
      nova_neutron_auth_type:
        description: The authentication plugin.
        type: str
        default: password
      nova_neutron_project_name:
        description: The project to log in to. The default follows overcloud_service_project.
        type: str
      nova_neutron_project_domain_name:
        description: The project's domain.
        type: str
        default: Default
      nova_neutron_user_domain_name:
        description: The user's domain.
        type: str
        default: Default
      nova_neutron_system_scope:
        description: Log in with this system scope, such as `all`, in place of a project.
        type: str
      nova_neutron_region_name:
        description: The region in the catalog. The default follows nova_os_region_name.
        type: str
      nova_neutron_valid_interfaces:
        description: The catalog's interfaces to use, in order. It takes a list of words, or words separated by commas.
        type: raw
      nova_neutron_timeout:
        description: Seconds to wait for Neutron. It takes a whole number.
        type: raw
        default: 30
      nova_neutron_endpoint_override:
        description: Neutron's URL, in place of the catalog's.
        type: str
      nova_neutron_http_retries:
        description: How often a failed call to Neutron is tried again. It takes a whole number.
        type: raw
      nova_neutron_service_type:
        description: Neutron's type in the catalog.
        type: str
      nova_neutron_ovs_bridge:
        description: The bridge for ports for which Neutron names none.
        type: str
      nova_neutron_extension_sync_interval:
        description: Seconds between readings of Neutron's extensions. It takes a whole number.
        type: raw
      nova_neutron_default_floating_pool:
        description: The pool of the floating addresses that name none.
        type: str
      nova_neutron_vif_plugging_is_fatal:
        description: Whether a server fails if Neutron does not confirm its ports. It takes true or false.
        type: raw
      nova_neutron_vif_plugging_timeout:
        description: Seconds to wait for that confirmation. It takes a whole number.
        type: raw
      nova_notification_transport_url:
        description: The broker URL for notifications, if it is not the one for calls.
        type: raw
      nova_notification_driver:
        description: Where notifications go. Ceilometer needs messagingv2. It takes a list of words, or words separated
          by commas.
        type: raw
      nova_notification_topics:
        description: The topics that notifications are sent to. It takes a list of words, or words separated by commas.
        type: raw
      nova_notification_retry:
        description: How often a notification is tried again. -1 is for ever. It takes a whole number.
        type: raw
      nova_notification_format:
        description: Which kind of notifications is sent. One of both, unversioned, versioned.
        type: str
      nova_notify_on_state_change:
        description: Which changes of a server's state are announced. One of vm_and_task_state, vm_state.
        type: str
      nova_monitoring_notifications:
        description: Whether notifications go to the broker in their oldest format. Deprecated. Use nova_notification_driver.
          It takes true or false.
        type: raw
      nova_host:
        description: The name that the services register under. Unset, the node keeps the one that it has, or its host
          name.
        type: str
      nova_my_ip:
        description: The node's own address. Unset, it is its address on the nova_libvirt network.
        type: str
      nova_state_path:
        description: Where Nova keeps its state, guests' local disks included.
        type: str
        default: /var/lib/nova
      nova_lock_path:
        description: Where Nova keeps its lock files. Unset, it is the distribution's usual place.
        type: str
      nova_rootwrap_config:
        description: The configuration of rootwrap.
        type: str
        default: /etc/nova/rootwrap.conf
      nova_service_down_time:
        description: Seconds without a report after which a service counts as down. It takes a whole number.
        type: raw
        default: 60
      nova_report_interval:
        description: Seconds between a service's reports. It takes a whole number.
        type: raw
        default: 10
      nova_periodic_fuzzy_delay:
        description: The most seconds by which periodic tasks start late, so that nodes do not all run them at once. It
          takes a whole number.
        type: raw
      nova_cell_worker_thread_pool_size:
        description: Threads for work that spans cells. Not before Nova 32. It takes a whole number.
        type: raw
      nova_instance_name_template:
        description: The pattern of guests' names in libvirt. It cannot change while a node has guests.
        type: str
      nova_dhcp_domain:
        description: The domain that is added to guests' host names. The empty string adds none. The default follows controller_metadata_dhcp_domain.
        type: str
      nova_cpu_allocation_ratio:
        description: Virtual CPUs for each real one. It overrides what is set in Placement. It takes a number.
        type: raw
      nova_ram_allocation_ratio:
        description: Guest memory for each unit of real memory. It overrides what is set in Placement. It takes a number.
        type: raw
      nova_disk_allocation_ratio:
        description: Guest disk for each unit of real disk. It overrides what is set in Placement. It takes a number.
        type: raw
      nova_initial_cpu_allocation_ratio:
        description: The CPU ratio that a new node starts with. It takes a number.
        type: raw
      nova_initial_ram_allocation_ratio:
        description: The memory ratio that a new node starts with. It takes a number.
        type: raw
      nova_initial_disk_allocation_ratio:
        description: The disk ratio that a new node starts with. It takes a number.
        type: raw
      nova_upgrade_level_compute:
        description: 'The newest RPC version sent to computes: a release''s name, a version or `auto`.'
        type: str
      nova_upgrade_level_conductor:
        description: The newest RPC version sent to conductors.
        type: str
      nova_upgrade_level_scheduler:
        description: The newest RPC version sent to schedulers.
        type: str
      nova_ovsdb_connection:
        description: Where os-vif reaches Open vSwitch's database.
        type: str
      nova_auth_strategy:
        description: How the API checks who calls it. Not after Nova 33. One of keystone.
        type: str
      nova_os_region_name:
        description: The region in which Glance, Cinder, Neutron and Placement are looked up. The default follows overcloud_region.
        type: str
      nova_record:
        description: Where the console proxy records its sessions.
        type: str
      nova_ssl_only:
        description: Whether the console proxy refuses clients without TLS. It takes true or false.
        type: raw
      nova_source_is_ipv6:
        description: Whether the console proxy listens on IPv6. It takes true or false.
        type: raw
      nova_cert:
        description: The console proxy's certificate file.
        type: str
      nova_key:
        description: The console proxy's private key file.
        type: str
      nova_console_allowed_origins:
        description: Further origins whose pages may open a console. It takes a list of words, or words separated by commas.
        type: raw
      nova_console_ssl_ciphers:
        description: The console proxy's OpenSSL ciphers. It takes a list of words, or words separated by commas.
        type: raw
      nova_console_ssl_minimum_version:
        description: The oldest TLS version that the console proxy speaks. One of default, tlsv1_1, tlsv1_2, tlsv1_3.
        type: str
      nova_default_availability_zone:
        description: The zone of the computes that no aggregate puts in one.
        type: str
      nova_default_schedule_zone:
        description: The zone of the servers that ask for none.
        type: str
      nova_internal_service_availability_zone:
        description: The zone that services other than computes are listed under.
        type: str
      nova_pci_aliases:
        description: The names by which flavors ask for PCI devices, each a mapping. Give controllers and computes the
          same. It takes a list.
        type: raw
      nova_allow_rename:
        description: Let nova_host differ from the name that the node has registered under. It takes true or false.
        type: raw
        default: false
      nova_policy_policies:
        description: Policy overrides, as a mapping of rule names to rules, or of labels to `key` and `value`. It takes
          a mapping.
        type: raw
      nova_policy_path:
        description: The main policy file. The overrides go in a file of their own, which is read later.
        type: str
      nova_policy_default_rule:
        description: The rule for names that have none.
        type: str
      nova_policy_dirs:
        description: The directories of further policy files. The overrides go in the last. Unset, it is policy.d. It
          takes a list of words, or words separated by commas.
        type: raw
      nova_policy_purge_config:
        description: Whether the main policy file is emptied. It takes true or false.
        type: raw
        default: false
      nova_flavors:
        description: The flavors that playbook resources keeps, as module nova_flavor takes them. It takes a list.
        type: raw
      nova_aggregates:
        description: The aggregates that playbook resources keeps, as module nova_aggregate takes them. It takes a list.
        type: raw
      nova_purge_flavors:
        description: Whether playbook resources deletes the flavors that nova_flavors does not list. It takes true or
          false.
        type: raw
        default: false
      nova_absent_services:
        description: The service records that playbook resources deletes. It takes a list.
        type: raw
      nova_api_cloud:
        description: The cloud that the API is called on, by its name in clouds.yaml or as a mapping. The default follows
          overcloud_cloud.
        type: raw
      nova_api_delegate:
        description: The host that the API is called from. Unset, it is the control machine with a cloud, else a controller.
        type: str
      nova_qpid_hostname:
        description: Refused. Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
        type: raw
      nova_qpid_port:
        description: Refused. Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
        type: raw
      nova_qpid_username:
        description: Refused. Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
        type: raw
      nova_qpid_password:
        description: Refused. Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
        type: raw
      nova_qpid_sasl_mechanisms:
        description: Refused. Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
        type: raw
      nova_qpid_heartbeat:
        description: Refused. Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
        type: raw
      nova_qpid_protocol:
        description: Refused. Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
        type: raw
      nova_qpid_tcp_nodelay:
        description: Refused. Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
        type: raw
      nova_purge_config:
        description: Refused. Options that we did not write are never swept away. Remove one with null in overcloud_extra_config.
          It takes true or false.
        type: raw
      nova_notify_api_faults:
        description: Ignored. Nova sends no notifications of API faults any more. See nova_publish_errors.
        type: raw
      nova_mysql_module:
        description: Ignored. It chose a version of a Puppet module.
        type: raw
      nova_image_service:
        description: Ignored. Images always come from Glance.
        type: raw
      nova_periodic_interval:
        description: Ignored. Each periodic task has its own interval, such as compute_update_resources_interval.
        type: raw
      nova_verbose:
        description: Ignored. Nova always logs at info level. For more, set nova_debug.
        type: raw
      nova_install_utilities:
        description: Ignored. Install the tools that you want with your own tasks.
        type: raw
      nova_cluster_id:
        description: Ignored. Nothing ever read it.
        type: raw
