---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
argument_specs:
  main:
    short_description: Ceilometer's polling agent on a compute node
    description:
      - Ceilometer's polling agent on a compute node.
    options:
      ceilometer_agent_telemetry_secret:
        description: The secret that signs samples. With it set, the playbooks give compute nodes this role. Required.
          The default follows overcloud_telemetry_secret.
        type: raw
      ceilometer_agent_default_transport_url:
        description: The whole broker URL, in place of the ceilometer_agent_rabbit_* parts.
        type: raw
      ceilometer_agent_rabbit_hosts:
        description: The brokers, each a name or an address, with or without a port. It takes a list of words, or words
          separated by commas. The default follows overcloud_rabbit_hosts.
        type: raw
      ceilometer_agent_rabbit_port:
        description: The brokers' port. Unset, it is 5672, or 5671 with TLS. It takes a whole number. The default follows
          overcloud_rabbit_port.
        type: raw
      ceilometer_agent_rabbit_userid:
        description: The broker user. The default follows overcloud_rabbit_userid.
        type: str
      ceilometer_agent_rabbit_password:
        description: The broker user's password. The default follows overcloud_rabbit_password.
        type: raw
      ceilometer_agent_rabbit_virtual_host:
        description: The broker's virtual host. The default follows overcloud_rabbit_virtual_host.
        type: str
      ceilometer_agent_rabbit_use_ssl:
        description: Whether the brokers are reached over TLS. It takes true or false. The default follows overcloud_rabbit_use_ssl.
        type: raw
      ceilometer_agent_kombu_ssl_ca_certs:
        description: The CA of the brokers' certificates. Unset, it is the system's bundle. The default follows overcloud_rabbit_ca_file.
        type: str
      ceilometer_agent_rabbit_heartbeat_timeout_threshold:
        description: Seconds of silence after which a broker counts as down. It takes a whole number.
        type: raw
      ceilometer_agent_notification_topics:
        description: The topics that samples are sent to. Unset, it is notifications. It takes a list of words, or words
          separated by commas.
        type: raw
      ceilometer_agent_debug:
        description: Whether the agent logs at debug level. It takes true or false. The default follows overcloud_debug.
        type: raw
      ceilometer_agent_manage_service:
        description: Whether the agent is started and restarted. It takes true or false.
        type: raw
        default: true
      ceilometer_agent_polling_interval:
        description: Seconds between samples. It takes a whole number.
        type: raw
        default: 300
      ceilometer_agent_polling_meters:
        description: The meters to sample. A name may hold `*`. It takes a list of words, or words separated by commas.
        type: raw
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
      ceilometer_agent_instance_discovery_method:
        description: How the agent finds the node's guests. Unset, it asks libvirt. One of libvirt_metadata, naive, workload_partitioning.
        type: str
      ceilometer_agent_username:
        description: The Keystone user.
        type: str
        default: ceilometer
      ceilometer_agent_password:
        description: The password of Ceilometer's user in Keystone. Required.
        type: raw
      ceilometer_agent_auth_url:
        description: Keystone's URL. Required. The default follows overcloud_keystone_url.
        type: str
      ceilometer_agent_auth_type:
        description: The authentication plugin.
        type: str
        default: password
      ceilometer_agent_project_name:
        description: The project to log in to. The default follows overcloud_service_project.
        type: str
      ceilometer_agent_project_domain_name:
        description: The project's domain.
        type: str
        default: Default
      ceilometer_agent_user_domain_name:
        description: The user's domain.
        type: str
        default: Default
      ceilometer_agent_region_name:
        description: The region in the catalog. The default follows overcloud_region.
        type: str
      ceilometer_agent_interface:
        description: The catalog's interface to use. One of internal, public, admin, internalURL, publicURL, adminURL.
        type: str
        default: internal
