---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
# A variable that is null writes no option.

# The name of the read-only SNMPv3 user.
snmp_user: "ro_snmp_user"

# The passphrase of the read-only SNMPv3 user. With it set, the playbooks give every node this role. Required.
snmp_password: null

# The passphrase that encrypts the user's traffic with AES-128. Unset, it is snmp_password.
snmp_privacy_password: "{{ snmp_password | default(none) }}"

# The hash that authenticates the user. One of SHA-224, SHA-256, SHA-384, SHA-512.
snmp_auth_protocol: "SHA-256"

# The address that snmpd listens on. Unset, it is the node's address on the snmp network.
snmp_listen_address: null

# The UDP port.
snmp_port: 161

# The subtrees that the user may read, as numeric OIDs.
snmp_view: [".1.3.6.1.2.1", ".1.3.6.1.4.1"]

# The node's sysLocation.
snmp_location: null

# The node's sysContact.
snmp_contact: null

# Whether snmpd is started and restarted, and its user made.
snmp_manage_service: true
