---
- prefix: snmp
  rows:
    user:
      default: ro_snmp_user
      required: true
      puppet: [snmpd_readonly_user_name, "tripleo::profile::base::snmp::snmpd_user"]
      tripleo: [SnmpdReadonlyUserName]
      help: The name of the read-only SNMPv3 user.
    password:
      secret: true
      required: true
      puppet: [snmpd_readonly_user_password, "tripleo::profile::base::snmp::snmpd_password"]
      tripleo: [SnmpdReadonlyUserPassword]
      help: The passphrase of the read-only SNMPv3 user. With it set, the playbooks give every node this role.
    privacy_password:
      secret: true
      fallback: snmp_password
      help: The passphrase that encrypts the user's traffic with AES-128. Unset, it is snmp_password.
    auth_protocol:
      default: SHA-256
      required: true
      choices: [SHA-224, SHA-256, SHA-384, SHA-512]
      help: The hash that authenticates the user.
    listen_address:
      help: The address that snmpd listens on. Unset, it is the node's address on the snmp network.
    port:
      type: int
      default: 161
      required: true
      help: The UDP port.
    view:
      type: list
      default: [.1.3.6.1.2.1, .1.3.6.1.4.1]
      required: true
      help: The subtrees that the user may read, as numeric OIDs.
    location:
      puppet: ["snmp::location"]
      help: The node's sysLocation.
    contact:
      puppet: ["snmp::contact"]
      help: The node's sysContact.
    manage_service:
      type: bool
      default: true
      help: Whether snmpd is started and restarted, and its user made.
