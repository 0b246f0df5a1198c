---
- class: nova
  prefix: nova
  rows:
    memcached_servers:
      type: list
      help: Memcached servers, as host:port. They switch Nova's cache on, and hold the API's checked tokens.

- class: nova::cache
  prefix: nova_cache
  file: nova
  section: cache
  rows:
    enabled:
      type: bool
      help: Whether Nova caches. Unset, it does if nova_memcached_servers is set.
    backend:
      choices:
        - dogpile.cache.bmemcached
        - dogpile.cache.dbm
        - dogpile.cache.memcached
        - dogpile.cache.memory
        - dogpile.cache.memory_pickle
        - dogpile.cache.null
        - dogpile.cache.pylibmc
        - dogpile.cache.pymemcache
        - dogpile.cache.redis
        - oslo_cache.dict
        - oslo_cache.etcd3gw
        - oslo_cache.memcache_pool
        - oslo_cache.mongo
        - dogpile.cache.redis_sentinel
        - dogpile.cache.valkey
        - dogpile.cache.valkey_sentinel
      help: The cache's backend. Unset, it is oslo_cache.memcache_pool if nova_memcached_servers is set.
    manage_backend_package:
      option: false
      type: bool
      default: true
      help: Whether the backend's client library is installed.
    backend_argument:
      type: items
      secret: true
      help: The backend's arguments, each as `name:value`.
    proxies:
      type: list
      help: Classes that wrap the backend.
    config_prefix:
      help: The prefix of the cache region's settings.
    expiration_time:
      type: int
      help: Seconds for which an entry is valid.
    backend_expiration_time:
      type: int
      since: 27
      help: Seconds after which the backend drops an entry.
    debug_cache_backend:
      type: bool
      help: Whether every use of the cache is logged.
    socket_timeout:
      type: float
      since: 32
      help: Seconds to wait for a cache server.
    username:
      since: 32
      help: The user on the cache servers.
    password:
      secret: true
      since: 32
      help: That user's password.
    memcache_servers:
      type: list
      fallback: nova_memcached_servers
      help: The memcached servers, as host:port.
    memcache_dead_retry:
      type: int
      help: Seconds for which a dead memcached server is left alone.
    memcache_sasl_enabled:
      type: bool
      help: Whether Nova logs in to memcached with SASL.
    memcache_username:
      conflicts: [nova_cache_username]
      help: The user on memcached. Later releases call it nova_cache_username.
    memcache_password:
      secret: true
      conflicts: [nova_cache_password]
      help: That user's password.
    memcache_socket_timeout:
      type: float
      conflicts: [nova_cache_socket_timeout]
      help: Seconds to wait for memcached. Later releases call it nova_cache_socket_timeout.
    memcache_pool_maxsize:
      type: int
      help: The most connections to each memcached server.
    memcache_pool_unused_timeout:
      type: int
      help: Seconds after which an idle connection is closed.
    memcache_pool_connection_get_timeout:
      type: int
      help: Seconds to wait for a free connection.
    memcache_pool_flush_on_reconnect:
      type: bool
      help: Whether a memcached server is emptied when it comes back.
    enable_socket_keepalive:
      type: bool
      help: Whether connections use TCP keepalive.
    socket_keepalive_idle:
      type: int
      help: Idle seconds before the first keepalive probe.
    socket_keepalive_interval:
      type: int
      help: Seconds between keepalive probes.
    socket_keepalive_count:
      type: int
      help: How many probes may go unanswered.
    redis_server:
      since: 27
      help: The Redis server, as host:port.
    redis_sentinels:
      type: list
      since: 27
      help: The Redis sentinels, as host:port.
    redis_sentinel_service_name:
      since: 27
      help: The service that the sentinels are asked for.
    redis_username:
      since: 27
      conflicts: [nova_cache_username, nova_cache_memcache_username]
      help: The user on Redis. Later releases call it nova_cache_username.
    redis_password:
      secret: true
      since: 27
      conflicts: [nova_cache_password, nova_cache_memcache_password]
      help: That user's password.
    redis_socket_timeout:
      type: float
      since: 27
      conflicts: [nova_cache_socket_timeout, nova_cache_memcache_socket_timeout]
      help: Seconds to wait for Redis. Later releases call it nova_cache_socket_timeout.
    tls_enabled:
      type: bool
      help: Whether the cache servers are reached over TLS.
    tls_cafile:
      help: The CA file of the cache servers' certificates.
    tls_certfile:
      help: The client certificate file that is shown to them.
    tls_keyfile:
      help: The private key file of that certificate.
    tls_allowed_ciphers:
      help: The OpenSSL ciphers for the cache servers.
    enable_retry_client:
      type: bool
      help: Whether a failed cache operation is tried again.
    retry_attempts:
      type: int
      help: How often it is tried.
    retry_delay:
      type: float
      help: Seconds between those attempts.
    hashclient_retry_attempts:
      type: int
      help: How many failures mark a server as dead.
    hashclient_retry_timeout:
      type: float
      since: 32
      help: Seconds between attempts on a failing server.
    hashclient_dead_timeout:
      type: float
      since: 32
      help: Seconds before a dead server is tried again.
    hashclient_retry_delay:
      type: float
      conflicts: [nova_cache_hashclient_retry_timeout]
      help: An older name of nova_cache_hashclient_retry_timeout.
    dead_timeout:
      type: float
      conflicts: [nova_cache_hashclient_dead_timeout]
      help: An older name of nova_cache_hashclient_dead_timeout.
