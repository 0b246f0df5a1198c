---
- class: ceilometer
  prefix: ceilometer_agent
  file: ceilometer
  section: publisher
  rows:
    telemetry_secret:
      secret: true
      required: true
      fallback: overcloud_telemetry_secret
      help: The secret that signs samples. With it set, the playbooks give compute nodes this role.
