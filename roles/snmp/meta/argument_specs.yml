---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
argument_specs:
  main:
    short_description: An SNMPv3 agent with one read-only user
    description:
      - An SNMPv3 agent with one read-only user.
    options:
      snmp_user:
        description: The name of the read-only SNMPv3 user.
        type: str
        default: ro_snmp_user
      snmp_password:
        description: The passphrase of the read-only SNMPv3 user. With it set, the playbooks give every node this role.
          Required.
        type: raw
      snmp_privacy_password:
        description: The passphrase that encrypts the user's traffic with AES-128. Unset, it is snmp_password. The default
          follows snmp_password.
        type: raw
      snmp_auth_protocol:
        description: The hash that authenticates the user. One of SHA-224, SHA-256, SHA-384, SHA-512.
        type: str
        default: SHA-256
      snmp_listen_address:
        description: The address that snmpd listens on. Unset, it is the node's address on the snmp network.
        type: str
      snmp_port:
        description: The UDP port. It takes a whole number.
        type: raw
        default: 161
      snmp_view:
        description: The subtrees that the user may read, as numeric OIDs. It takes a list of words, or words separated
          by commas.
        type: raw
        default:
          - .1.3.6.1.2.1
          - .1.3.6.1.4.1
      snmp_location:
        description: The node's sysLocation.
        type: str
      snmp_contact:
        description: The node's sysContact.
        type: str
      snmp_manage_service:
        description: Whether snmpd is started and restarted, and its user made. It takes true or false.
        type: raw
        default: true
