---
- prefix: base
  rows:
    manage_hosts:
      type: bool
      default: true
      help: Whether /etc/hosts gets an entry for every node. Turn it off where DNS has them.
    ntp_servers:
      type: list
      fallback: overcloud_ntp_servers
      puppet: ["ntp::servers", "chrony::servers"]
      help: The servers that chrony takes the time from. With none, the node's time service is left alone.
    ca_certificates:
      type: items
      fallback: overcloud_ca_certificates
      help: The CA certificates that the node trusts, each PEM text or the path of a file beside the inventory.
