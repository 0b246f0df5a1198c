---
- prefix: overcloud
  rows:
    rabbit_hosts:
      type: list
      tripleo: [RabbitHost]
      help: The RabbitMQ brokers, each a name or an address, with or without a port.
    rabbit_port:
      tripleo: [RpcPort, RabbitClientPort]
      type: int
      help: The brokers' port. Unset, it is 5672, or 5671 with TLS.
    rabbit_userid:
      tripleo: [RabbitUserName, RpcUserName]
      help: The broker user.
    rabbit_password:
      secret: true
      tripleo: [RabbitPassword, RpcPassword]
      help: The broker user's password.
    rabbit_virtual_host:
      default: /
      help: The broker's virtual host.
    rabbit_use_ssl:
      tripleo: [RpcUseSSL, RabbitClientUseSSL]
      type: bool
      default: false
      help: Whether the brokers are reached over TLS.
    rabbit_ca_file:
      help: The file on the nodes that holds the CA of the brokers' certificates.
    database_host:
      help: The MariaDB or MySQL server that holds the databases nova, nova_api and nova_cell0.
    database_port:
      type: int
      default: 3306
      help: The database server's port.
    database_user:
      default: nova
      help: The database user.
    database_password:
      secret: true
      help: The database user's password.
    keystone_url:
      help: Keystone's internal URL, such as https://keystone.example.org:5000/v3.
    region:
      tripleo: [KeystoneRegion]
      default: RegionOne
      help: The region in Keystone's catalog.
    service_project:
      default: service
      help: The project of the service users.
    nova_user:
      default: nova
      help: Nova's user in Keystone.
    nova_password:
      secret: true
      tripleo: [NovaPassword]
      help: The password of Nova's user in Keystone.
    neutron_user:
      default: neutron
      help: The Keystone user that Nova calls Neutron as.
    neutron_password:
      secret: true
      tripleo: [NeutronPassword]
      help: The password of the Keystone user that Nova calls Neutron as.
    placement_user:
      default: placement
      help: The Keystone user that Nova calls Placement as.
    placement_password:
      tripleo: [PlacementPassword]
      secret: true
      help: The password of the Keystone user that Nova calls Placement as.
    controller_address:
      help: Where the controllers are reached, such as their load balancer. Unset, it is the first controller's address.
    migration_secret:
      secret: true
      help: The secret that all migration keys are derived from. Make one with `openssl rand -hex 32`.
    metadata_secret:
      secret: true
      tripleo: [NeutronMetadataProxySharedSecret]
      help: The secret that Neutron's metadata agents share with Nova's metadata API.
    telemetry_secret:
      secret: true
      tripleo: [CeilometerMeteringSecret]
      help: The secret that signs Ceilometer's samples. With it set, compute nodes run the polling agent.
    cloud:
      type: raw
      secret: true
      help: The cloud, by its name in clouds.yaml or as a mapping, that flavors, aggregates and drains go to.
    debug:
      type: bool
      default: false
      tripleo: [Debug]
      help: Whether the services log at debug level.
