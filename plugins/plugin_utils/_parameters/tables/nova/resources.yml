---
- prefix: nova
  rows:
    flavors:
      type: items
      help: The flavors that playbook resources keeps, as module nova_flavor takes them.
    aggregates:
      type: items
      help: The aggregates that playbook resources keeps, as module nova_aggregate takes them.
    purge_flavors:
      type: bool
      default: false
      help: Whether playbook resources deletes the flavors that nova_flavors does not list.
    absent_services:
      type: items
      help: The service records that playbook resources deletes.
    api_cloud:
      type: raw
      secret: true
      fallback: overcloud_cloud
      help: The cloud that the API is called on, by its name in clouds.yaml or as a mapping.
    api_delegate:
      help: The host that the API is called from. Unset, it is the control machine with a cloud, else a controller.
