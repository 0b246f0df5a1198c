---
- class: nova
  prefix: nova
  rows:
    qpid_hostname:
      refuse: Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
    qpid_port:
      refuse: Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
    qpid_username:
      refuse: Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
    qpid_password:
      secret: true
      refuse: Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
    qpid_sasl_mechanisms:
      refuse: Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
    qpid_heartbeat:
      refuse: Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
    qpid_protocol:
      refuse: Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
    qpid_tcp_nodelay:
      refuse: Nova has no Qpid driver any more. Use RabbitMQ, with the nova_rabbit_* variables.
    purge_config:
      type: bool
      refuse: Options that we did not write are never swept away. Remove one with null in overcloud_extra_config.
    notify_api_faults:
      warn: Nova sends no notifications of API faults any more. See nova_publish_errors.
    mysql_module:
      warn: It chose a version of a Puppet module.
    image_service:
      warn: Images always come from Glance.
    periodic_interval:
      warn: Each periodic task has its own interval, such as compute_update_resources_interval.
    verbose:
      puppet: ["nova::logging::verbose"]
      warn: Nova always logs at info level. For more, set nova_debug.
    install_utilities:
      warn: Install the tools that you want with your own tasks.
    nova_cluster_id:
      variable: nova_cluster_id
      warn: Nothing ever read it.
