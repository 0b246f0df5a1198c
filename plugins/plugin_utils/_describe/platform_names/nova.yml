---
debian:
  packages:
    nova-novncproxy: [nova-consoleproxy, novnc]
    nova-metadata: []
    libvirt: [libvirt-daemon-system, python3-libvirt]
    qemu: [nova-compute-qemu]
  units:
    nova-metadata: nova-api-metadata
  paths:
    ca-bundle: /etc/ssl/certs/ca-certificates.crt
    nova-locks: /var/lock/nova
