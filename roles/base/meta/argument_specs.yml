---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
argument_specs:
  main:
    short_description: Host names, time, CA certificates, node metadata and the site's own deployments
    description:
      - Host names, time, CA certificates, node metadata and the site's own deployments.
    options:
      base_manage_hosts:
        description: Whether /etc/hosts gets an entry for every node. Turn it off where DNS has them. It takes true or
          false.
        type: raw
        default: true
      base_ntp_servers:
        description: The servers that chrony takes the time from. With none, the node's time service is left alone. It
          takes a list of words, or words separated by commas. The default follows overcloud_ntp_servers.
        type: raw
      base_ca_certificates:
        description: The CA certificates that the node trusts, each PEM text or the path of a file beside the inventory.
          It takes a list. The default follows overcloud_ca_certificates.
        type: raw
