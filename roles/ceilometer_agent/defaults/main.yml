---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
# A variable that is null writes no option.

# The secret that signs samples. With it set, the playbooks give compute nodes this role. Required.
ceilometer_agent_telemetry_secret: "{{ overcloud_telemetry_secret | default(none) }}"
