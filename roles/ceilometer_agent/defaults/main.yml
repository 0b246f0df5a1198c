---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
# A variable that is null writes no option.

# The secret that signs samples. With it set, the playbooks give compute nodes this role. Required.
ceilometer_agent_telemetry_secret: "{{ overcloud_telemetry_secret | default(none) }}"

# The whole broker URL, in place of the ceilometer_agent_rabbit_* parts.
ceilometer_agent_default_transport_url: null

# The brokers, each a name or an address, with or without a port.
ceilometer_agent_rabbit_hosts: "{{ overcloud_rabbit_hosts | default(none) }}"

# The brokers' port. Unset, it is 5672, or 5671 with TLS.
ceilometer_agent_rabbit_port: "{{ overcloud_rabbit_port | default(none) }}"

# The broker user.
ceilometer_agent_rabbit_userid: "{{ overcloud_rabbit_userid | default(none) }}"

# The broker user's password.
ceilometer_agent_rabbit_password: "{{ overcloud_rabbit_password | default(none) }}"

# The broker's virtual host.
ceilometer_agent_rabbit_virtual_host: "{{ overcloud_rabbit_virtual_host | default(\"/\") }}"

# Whether the brokers are reached over TLS.
ceilometer_agent_rabbit_use_ssl: "{{ overcloud_rabbit_use_ssl | default(false) }}"

# The CA of the brokers' certificates. Unset, it is the system's bundle.
ceilometer_agent_kombu_ssl_ca_certs: "{{ overcloud_rabbit_ca_file | default(none) }}"

# Seconds of silence after which a broker counts as down.
ceilometer_agent_rabbit_heartbeat_timeout_threshold: null

# The topics that samples are sent to. Unset, it is notifications.
ceilometer_agent_notification_topics: null

# Whether the agent logs at debug level.
ceilometer_agent_debug: "{{ overcloud_debug | default(false) }}"

# Whether the agent is started and restarted.
ceilometer_agent_manage_service: true

# Seconds between samples.
ceilometer_agent_polling_interval: 300

# The meters to sample. A name may hold `*`.
ceilometer_agent_polling_meters:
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

# How the agent finds the node's guests. Unset, it asks libvirt. One of libvirt_metadata, naive,
# workload_partitioning.
ceilometer_agent_instance_discovery_method: null

# The Keystone user.
ceilometer_agent_username: "ceilometer"

# The password of Ceilometer's user in Keystone. Required.
ceilometer_agent_password: null

# Keystone's URL. Required.
ceilometer_agent_auth_url: "{{ overcloud_keystone_url | default(none) }}"

# The authentication plugin.
ceilometer_agent_auth_type: "password"

# The project to log in to.
ceilometer_agent_project_name: "{{ overcloud_service_project | default(\"service\") }}"

# The project's domain.
ceilometer_agent_project_domain_name: "Default"

# The user's domain.
ceilometer_agent_user_domain_name: "Default"

# The region in the catalog.
ceilometer_agent_region_name: "{{ overcloud_region | default(\"RegionOne\") }}"

# The catalog's interface to use. One of internal, public, admin, internalURL, publicURL, adminURL.
ceilometer_agent_interface: "internal"
