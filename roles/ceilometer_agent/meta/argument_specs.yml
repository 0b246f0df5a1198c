---
# Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables.
argument_specs:
  main:
    short_description: Ceilometer's polling agent on a compute node
    options:
      ceilometer_agent_telemetry_secret:
        description: The secret that signs samples. With it set, the playbooks give compute nodes this role. Required.
          The default follows overcloud_telemetry_secret.
        type: raw
