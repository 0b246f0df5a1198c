---
- class: nova::keystone::authtoken
  prefix: controller_authtoken
  file: nova
  section: keystone_authtoken
  rows:
    username:
      fallback: overcloud_nova_user
      puppet: ["nova::api::admin_user"]
      help: The Keystone user.
    password:
      secret: true
      required: true
      fallback: overcloud_nova_password
      puppet: ["nova::api::admin_password"]
      help: The Keystone user's password.
    auth_url:
      required: true
      fallback: overcloud_keystone_url
      puppet: ["nova::api::identity_uri"]
      help: Keystone's URL.
    auth_type:
      default: password
      help: The authentication plugin.
    project_name:
      fallback: overcloud_service_project
      puppet: ["nova::api::admin_tenant_name"]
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
      puppet: ["nova::keystone::authtoken::auth_uri", "nova::api::auth_uri"]
      help: The Keystone URL that clients without a token are sent to.
    service_token_roles_required:
      type: bool
      default: true
      help: Whether a service token must have a service role.
    service_token_roles:
      type: list
      help: The roles that make a token a service token.
    service_type:
      help: Nova's type in the catalog, for the access rules of application credentials.
    auth_version:
      puppet: ["nova::api::auth_version"]
      help: The version of Keystone's API.
    auth_section:
      help: Another section to take the credentials from.
    interface:
      help: Keystone's interface in the catalog.
    insecure:
      type: bool
      help: Whether Keystone's certificate goes unchecked.
    cafile:
      help: The CA file of Keystone's certificate.
    certfile:
      help: The client certificate file that is shown to Keystone.
    keyfile:
      help: The private key file of that certificate.
    cache:
      help: The key of a cache object in the WSGI environment.
    delay_auth_decision:
      type: bool
      help: Whether a request without a valid token is passed on to Nova to judge.
    enforce_token_bind:
      help: How strictly a token must be bound to its holder.
    http_connect_timeout:
      type: int
      help: Seconds to wait for Keystone.
    http_request_max_retries:
      type: int
      help: How often a failed call to Keystone is tried again.
    include_service_catalog:
      type: bool
      help: Whether a token's catalog is fetched with it.
    token_cache_time:
      type: int
      help: Seconds for which a checked token is cached.
    memcached_servers:
      type: list
      fallback: nova_memcached_servers
      help: The memcached servers that hold checked tokens.
    memcache_security_strategy:
      help: "How cached tokens are protected: MAC or ENCRYPT."
    memcache_secret_key:
      secret: true
      help: The key for that protection.
    memcache_use_advanced_pool:
      type: bool
      help: Whether connections to memcached are pooled.
    memcache_pool_conn_get_timeout:
      type: int
      help: Seconds to wait for a free connection.
    memcache_pool_dead_retry:
      type: int
      help: Seconds for which a dead server is left alone.
    memcache_pool_maxsize:
      type: int
      help: The most connections to each server.
    memcache_pool_socket_timeout:
      type: int
      help: Seconds to wait for a server.
    memcache_pool_unused_timeout:
      type: int
      help: Seconds after which an idle connection is closed.
    manage_memcache_package:
      option: false
      type: bool
      help: Whether memcached's client library is installed. Unset, it is if there are servers.
    params:
      secret: true
      refuse: Set each of its keys as a controller_authtoken_* variable.
