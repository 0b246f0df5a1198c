---
- class: nova::compute::pci
  prefix: compute_pci
  file: nova
  section: pci
  rows:
    device_specs:
      option: false
      type: items
      puppet: ["nova::compute::pci::passthrough", "nova::compute::pci_passthrough"]
      tripleo: [NovaPCIPassthrough]
      help: The PCI devices that guests may get, each a mapping such as {vendor_id, product_id} or {address}.
    report_in_placement:
      type: bool
      help: Whether those devices are reported to Placement. Once on, it must stay on.

- class: nova::compute::mdev
  prefix: compute
  rows:
    mdev_types:
      type: dict
      puppet:
        - nova::compute::mdev::mdev_types_device_addresses_mapping
        - nova::compute::vgpu::vgpu_types_device_addresses_mapping
      tripleo: [NovaVGPUTypesDeviceAddressesMapping]
      help: Mediated device types, each with its `device_addresses`, `mdev_class` and `max_instances`.

- class: nova::compute::provider
  prefix: compute_provider
  rows:
    custom_inventories:
      type: items
      tripleo: [CustomProviderInventories]
      help: Resource providers, each with its `name` or `uuid` (unset, this node), `inventories` and `traits`.
    schema_version:
      required: true
      default: "1.0"
      help: The version of the provider file's format.
    config_location:
      required: true
      default: /etc/nova/provider_config
      help: The directory of the provider files.
    config_file:
      required: true
      default: provider.yaml
      help: The name of the provider file.
