---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
argument_specs:
  main:
    short_description: An SNMPv3 agent with one read-only user
    options:
      snmp_password:
        description: The passphrase of the read-only SNMPv3 user. With it set, the playbooks give every node this role.
          Required.
        type: raw
