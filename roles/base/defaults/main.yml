---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
# A variable that is null writes no option.

# Whether /etc/hosts gets an entry for every node. Turn it off where DNS has them.
base_manage_hosts: true

# The servers that chrony takes the time from. With none, the node's time service is left alone.
base_ntp_servers: "{{ overcloud_ntp_servers | default(none) }}"

# The CA certificates that the node trusts, each PEM text or the path of a file beside the inventory.
base_ca_certificates: "{{ overcloud_ca_certificates | default(none) }}"
