---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
# A variable that is null writes no option.

# The passphrase of the read-only SNMPv3 user. With it set, the playbooks give every node this role. Required.
snmp_password: null
