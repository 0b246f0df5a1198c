---
- class: nova::compute::libvirt
  prefix: compute_libvirt
  file: nova
  section: libvirt
  rows:
    compute_driver:
      option: DEFAULT/compute_driver
      default: libvirt.LibvirtDriver
      tripleo: [NovaComputeDriver]
      help: The virtualisation driver.
    virt_type:
      default: kvm
      required: true
      choices: [kvm, qemu, lxc, parallels]
      puppet: ["nova::compute::libvirt::libvirt_virt_type"]
      tripleo: [NovaComputeLibvirtType]
      help: The hypervisor. Use qemu where there is no KVM.
    cpu_mode:
      choices: [host-model, host-passthrough, custom, none]
      help: The CPU that guests see. Unset, it is host-model for kvm and qemu, and none otherwise.
    vncserver_listen:
      option: vnc/server_listen
      when: compute_vnc_enabled
      help: Where consoles listen, with no password. Unset, it is the node's address on the nova_libvirt network.
    migration_support:
      option: false
      type: bool
      default: true
      help: Whether the node is set up for live and cold migration.
    manage_libvirt_services:
      option: false
      type: bool
      default: true
      help: Whether libvirt is started and restarted.
