---
debian:
  paths:
    neutron-locks: /var/lock/neutron
