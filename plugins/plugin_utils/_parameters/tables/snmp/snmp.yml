---
- prefix: snmp
  rows:
    password:
      secret: true
      required: true
      tripleo: [SnmpdReadonlyUserPassword]
      help: The passphrase of the read-only SNMPv3 user. With it set, the playbooks give every node this role.
