---
- class: nova
  prefix: nova
  rows:
    default_transport_url:
      option: DEFAULT/transport_url
      secret: true
      file: nova
      puppet: ["nova::transport_url"]
      help: The whole broker URL, in place of the nova_rabbit_* parts.
    rpc_backend:
      default: rabbit
      choices: [rabbit, nova.openstack.common.rpc.impl_kombu]
      otherwise: Nova has no Qpid or ZeroMQ driver any more.
      help: The kind of broker.
    rabbit_host:
      help: A single broker. nova_rabbit_hosts wins over it.
    rabbit_hosts:
      type: list
      fallback: overcloud_rabbit_hosts
      help: The brokers, each a name or an address, with or without a port.
    rabbit_port:
      type: int
      fallback: overcloud_rabbit_port
      help: The brokers' port. Unset, it is 5672, or 5671 with TLS.
    rabbit_userid:
      fallback: overcloud_rabbit_userid
      help: The broker user.
    rabbit_password:
      secret: true
      fallback: overcloud_rabbit_password
      help: The broker user's password.
    rabbit_virtual_host:
      fallback: overcloud_rabbit_virtual_host
      help: The broker's virtual host.

- class: nova
  prefix: nova
  file: nova
  section: DEFAULT
  rows:
    rpc_response_timeout:
      type: int
      help: Seconds to wait for the answer to a call.
    long_rpc_timeout:
      type: int
      help: Seconds to wait for the answer to a call that is known to be slow.
    control_exchange:
      help: The exchange that topics belong to.
    executor_thread_pool_size:
      type: int
      help: How many messages a service handles at once.

- class: nova
  prefix: nova
  file: nova
  section: oslo_messaging_rabbit
  rows:
    rabbit_use_ssl:
      option: ssl
      type: bool
      fallback: overcloud_rabbit_use_ssl
      help: Whether the brokers are reached over TLS.
    kombu_ssl_ca_certs:
      option: ssl_ca_file
      fallback: overcloud_rabbit_ca_file
      requires: [nova_rabbit_use_ssl]
      help: The CA of the brokers' certificates. Unset, it is the system's bundle.
    kombu_ssl_certfile:
      option: ssl_cert_file
      requires: [nova_rabbit_use_ssl, nova_kombu_ssl_keyfile]
      help: The client certificate file that is shown to the brokers.
    kombu_ssl_keyfile:
      option: ssl_key_file
      requires: [nova_rabbit_use_ssl, nova_kombu_ssl_certfile]
      help: The private key file of that certificate.
    kombu_ssl_version:
      option: ssl_version
      choices: [TLSv1_2, SSLv23]
      otherwise: Older versions are broken. Leave it unset.
      when: nova_rabbit_use_ssl
      help: The TLS version for the brokers. Unset, both sides agree on the newest.
    kombu_reconnect_delay:
      type: float
      help: Seconds to wait before connecting again after a broker cancels a consumer.
    kombu_failover_strategy:
      choices: [round-robin, shuffle]
      help: How the next broker is chosen.
    kombu_compression:
      help: How messages are compressed, such as gzip.
    amqp_durable_queues:
      type: bool
      help: Whether queues outlive a broker's restart. It must be the same on all nodes.
    amqp_auto_delete:
      type: bool
      help: Whether queues go when their last consumer does.
    rabbit_ha_queues:
      type: bool
      help: "Whether queues ask to be mirrored. Today's brokers ignore it: see nova_rabbit_quorum_queue."
    rabbit_qos_prefetch_count:
      type: int
      help: How many unacknowledged messages a consumer may hold.
    rabbit_retry_interval:
      type: int
      help: Seconds between attempts to connect.
    rabbit_quorum_queue:
      type: bool
      help: Whether queues are replicated quorum queues. It must be the same on all nodes.
    rabbit_transient_quorum_queue:
      type: bool
      since: 27
      help: Whether reply and fanout queues are quorum queues too.
    rabbit_transient_queues_ttl:
      type: int
      help: Seconds after which an unused reply or fanout queue goes.
    rabbit_quorum_delivery_limit:
      type: int
      help: How often a message is delivered before it is dropped.
    rabbit_quorum_max_memory_length:
      type: int
      since: 27
      help: How many messages a quorum queue keeps in memory.
    rabbit_quorum_max_memory_bytes:
      type: int
      since: 27
      help: How many bytes a quorum queue keeps in memory.
    rabbit_stream_fanout:
      type: bool
      since: 27
      help: Whether fanouts use streams.
    rabbit_use_queue_manager:
      option: use_queue_manager
      type: bool
      since: 27
      help: Whether queues have names that stay the same across restarts.
    rabbit_heartbeat_timeout_threshold:
      option: heartbeat_timeout_threshold
      type: int
      help: Seconds without a heartbeat after which a broker counts as down.
    rabbit_heartbeat_rate:
      option: heartbeat_rate
      type: int
      help: How many heartbeats are checked within that time.
    rabbit_heartbeat_in_pthread:
      option: heartbeat_in_pthread
      type: bool
      until: 33
      droppable: true
      help: Whether heartbeats run in a real thread.
    rabbit_enable_cancel_on_failover:
      option: enable_cancel_on_failover
      type: bool
      help: Whether a broker cancels consumers when their queue fails over.
