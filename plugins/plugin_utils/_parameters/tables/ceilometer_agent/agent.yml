---
- class: ceilometer
  prefix: ceilometer_agent
  file: ceilometer
  section: DEFAULT
  rows:
    telemetry_secret:
      option: publisher/telemetry_secret
      secret: true
      required: true
      fallback: overcloud_telemetry_secret
      puppet: ["ceilometer::metering_secret"]
      help: The secret that signs samples. With it set, the playbooks give compute nodes this role.
    default_transport_url:
      option: transport_url
      secret: true
      help: The whole broker URL, in place of the ceilometer_agent_rabbit_* parts.
    rabbit_hosts:
      option: false
      type: list
      fallback: overcloud_rabbit_hosts
      help: The brokers, each a name or an address, with or without a port.
    rabbit_port:
      option: false
      type: int
      fallback: overcloud_rabbit_port
      help: The brokers' port. Unset, it is 5672, or 5671 with TLS.
    rabbit_userid:
      option: false
      fallback: overcloud_rabbit_userid
      help: The broker user.
    rabbit_password:
      option: false
      secret: true
      fallback: overcloud_rabbit_password
      help: The broker user's password.
    rabbit_virtual_host:
      option: false
      fallback: overcloud_rabbit_virtual_host
      help: The broker's virtual host.
    rabbit_use_ssl:
      option: oslo_messaging_rabbit/ssl
      type: bool
      fallback: overcloud_rabbit_use_ssl
      help: Whether the brokers are reached over TLS.
    kombu_ssl_ca_certs:
      option: oslo_messaging_rabbit/ssl_ca_file
      fallback: overcloud_rabbit_ca_file
      requires: [ceilometer_agent_rabbit_use_ssl]
      help: The CA of the brokers' certificates. Unset, it is the system's bundle.
    rabbit_heartbeat_timeout_threshold:
      option: oslo_messaging_rabbit/heartbeat_timeout_threshold
      type: int
      help: Seconds of silence after which a broker counts as down.
    notification_topics:
      option: oslo_messaging_notifications/topics
      type: list
      help: The topics that samples are sent to. Unset, it is notifications.
    debug:
      type: bool
      fallback: overcloud_debug
      puppet: ["ceilometer::logging::debug"]
      help: Whether the agent logs at debug level.

- class: ceilometer::agent::polling
  prefix: ceilometer_agent
  file: ceilometer
  rows:
    manage_service:
      type: bool
      default: true
      help: Whether the agent is started and restarted.
    polling_interval:
      type: int
      default: 300
      required: true
      tripleo: [CeilometerAgentPollingInterval]
      help: Seconds between samples.
    polling_meters:
      type: list
      required: true
      default:
        - cpu
        - memory.usage
        - disk.device.read.bytes
        - disk.device.read.requests
        - disk.device.write.bytes
        - disk.device.write.requests
        - network.incoming.bytes
        - network.incoming.packets
        - network.outgoing.bytes
        - network.outgoing.packets
      help: The meters to sample. A name may hold `*`.
    instance_discovery_method:
      option: compute/instance_discovery_method
      choices: [libvirt_metadata, naive, workload_partitioning]
      puppet: ["ceilometer::agent::compute::instance_discovery_method"]
      help: How the agent finds the node's guests. Unset, it asks libvirt.

- class: ceilometer::agent::service_credentials
  prefix: ceilometer_agent
  file: ceilometer
  section: service_credentials
  rows:
    username:
      default: ceilometer
      puppet: ["ceilometer::agent::auth::auth_user"]
      help: The Keystone user.
    password:
      secret: true
      required: true
      tripleo: [CeilometerPassword]
      puppet: ["ceilometer::agent::auth::auth_password"]
      help: The password of Ceilometer's user in Keystone.
    auth_url:
      required: true
      fallback: overcloud_keystone_url
      puppet: ["ceilometer::agent::auth::auth_url"]
      help: Keystone's URL.
    auth_type:
      default: password
      puppet: ["ceilometer::agent::auth::auth_type"]
      help: The authentication plugin.
    project_name:
      fallback: overcloud_service_project
      puppet: ["ceilometer::agent::auth::auth_tenant_name"]
      help: The project to log in to.
    project_domain_name:
      default: Default
      puppet: ["ceilometer::agent::auth::auth_project_domain_name"]
      help: The project's domain.
    user_domain_name:
      default: Default
      puppet: ["ceilometer::agent::auth::auth_user_domain_name"]
      help: The user's domain.
    region_name:
      fallback: overcloud_region
      puppet: ["ceilometer::agent::auth::auth_region"]
      help: The region in the catalog.
    interface:
      default: internal
      choices: [internal, public, admin, internalURL, publicURL, adminURL]
      puppet: ["ceilometer::agent::auth::auth_endpoint_type"]
      help: The catalog's interface to use.
