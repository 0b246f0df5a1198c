---
requires_ansible: ">=2.19.0"
action_groups:
  nova:
    - compute_retirement
    - nova_aggregate
    - nova_aggregate_info
    - nova_drain
    - nova_flavor
    - nova_flavor_info
    - nova_service
    - nova_service_info
