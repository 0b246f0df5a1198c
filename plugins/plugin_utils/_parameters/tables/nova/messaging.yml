---
- class: nova
  prefix: nova
  rows:
    default_transport_url:
      secret: true
      file: nova
      option: DEFAULT/transport_url
      help: The whole broker URL, in place of the nova_rabbit_* parts.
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
