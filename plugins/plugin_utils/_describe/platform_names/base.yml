---
debian:
  paths:
    chrony-conf: /etc/chrony/chrony.conf
    ca-anchors: /usr/local/share/ca-certificates
    ca-update: /usr/sbin/update-ca-certificates
el:
  units:
    chrony: chronyd
  paths:
    chrony-conf: /etc/chrony.conf
    ca-anchors: /etc/pki/ca-trust/source/anchors
    ca-update: /usr/bin/update-ca-trust
