---
debian:
  packages:
    qemu-rbd: [qemu-block-extra]
    virsh: [libvirt-clients]
  units:
    libvirt-listener: libvirtd
  paths:
    neutron-locks: /var/lock/neutron
    neutron-openvswitch-agent-log: /var/log/neutron/neutron-openvswitch-agent.log
    neutron-l3-agent-log: /var/log/neutron/neutron-l3-agent.log
    neutron-metadata-agent-log: /var/log/neutron/neutron-metadata-agent.log
    ceilometer-log: /var/log/ceilometer/ceilometer-agent-compute.log
    snmp-store: /var/lib/snmp/snmpd.conf
    # No path, but it too is the same on Ubuntu: the account that guests run as.
    qemu-user: libvirt-qemu
ubuntu:
  packages:
    qemu-rbd: [qemu-block-extra]
    virsh: [libvirt-clients]
  units:
    libvirt-listener: libvirtd
el:
  packages:
    qemu-rbd: [qemu-kvm-block-rbd]
    virsh: [libvirt-client]
    openssh-client: [openssh-clients]
    openvswitch-switch: [rdo-openvswitch]
    neutron-openvswitch-agent: [openstack-neutron-openvswitch]
    neutron-l3-agent: [openstack-neutron]
    neutron-metadata-agent: [openstack-neutron]
    ceilometer-agent-compute: [openstack-ceilometer-compute]
    snmpd: [net-snmp]
  units:
    libvirt-listener: virtproxyd
    openvswitch-switch: openvswitch
    ceilometer-agent-compute: openstack-ceilometer-compute
  paths:
    neutron-locks: /var/lib/neutron/tmp
    neutron-openvswitch-agent-log: /var/log/neutron/openvswitch-agent.log
    neutron-l3-agent-log: /var/log/neutron/l3-agent.log
    neutron-metadata-agent-log: /var/log/neutron/metadata-agent.log
    ceilometer-log: /var/log/ceilometer/compute.log
    snmp-store: /var/lib/net-snmp/snmpd.conf
    qemu-user: qemu
