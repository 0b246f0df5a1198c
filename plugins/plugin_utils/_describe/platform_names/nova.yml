---
debian:
  packages:
    nova-novncproxy: [nova-consoleproxy, novnc]
    libvirt: [libvirt-daemon-system, python3-libvirt]
  units:
    httpd: apache2
  paths:
    ca-bundle: /etc/ssl/certs/ca-certificates.crt
    nova-locks: /var/lock/nova
    libvirt-guests: /etc/default/libvirt-guests
    libvirtd-conf: /etc/libvirt/libvirtd.conf
ubuntu:
  packages:
    nova-novncproxy: [nova-novncproxy, novnc]
    libvirt: [libvirt-daemon-system, python3-libvirt]
  units:
    httpd: apache2
el:
  packages:
    nova-common: [openstack-nova-common]
    nova-api: [openstack-nova-api]
    nova-conductor: [openstack-nova-conductor]
    nova-scheduler: [openstack-nova-scheduler]
    nova-novncproxy: [openstack-nova-novncproxy]
    nova-compute: [openstack-nova-compute]
    nova-compute-kvm: []
    nova-compute-qemu: []
    libvirt: [libvirt-daemon-kvm, libvirt-client, python3-libvirt]
    openssh-client: [openssh-clients]
    python3-memcache: [python3-memcached]
    python3-pymysql: [python3-PyMySQL]
  units:
    nova-api: openstack-nova-api
    nova-conductor: openstack-nova-conductor
    nova-scheduler: openstack-nova-scheduler
    nova-novncproxy: openstack-nova-novncproxy
    nova-compute: openstack-nova-compute
    libvirtd: virtqemud
    apache2: httpd
  paths:
    ca-bundle: /etc/pki/tls/certs/ca-bundle.crt
    nova-locks: /var/lib/nova/tmp
    libvirt-guests: /etc/sysconfig/libvirt-guests
    libvirtd-conf: /etc/libvirt/virtqemud.conf
