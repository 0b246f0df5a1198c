---
- class: nova::compute::rbd
  prefix: compute_rbd
  file: nova
  section: libvirt
  when: compute_rbd_libvirt_rbd_user
  rows:
    libvirt_rbd_user:
      option: rbd_user
      tripleo: [CephClientUserName]
      help: The Ceph user, without `client.`. With it set, the node uses Ceph.
    libvirt_rbd_secret_uuid:
      option: rbd_secret_uuid
      required: true
      fallback: compute_rbd_fsid
      help: The UUID of the libvirt secret, the same on all nodes and in Cinder. Unset, it is the cluster's fsid.

# These are written only where ephemeral disks are in Ceph.
- class: nova::compute::rbd
  prefix: compute_rbd
  file: nova
  section: libvirt
  when: compute_rbd_libvirt_rbd_user
  rows:
    libvirt_images_rbd_pool:
      option: images_rbd_pool
      default: rbd
      required: true
      tripleo: [NovaRbdPoolName]
      help: The pool of the ephemeral disks.
    libvirt_images_rbd_ceph_conf:
      option: images_rbd_ceph_conf
      default: /etc/ceph/ceph.conf
      required: true
      help: The cluster's configuration file on the node.
    libvirt_images_rbd_glance_store_name:
      option: images_rbd_glance_store_name
      help: The Glance store in this cluster, which an image is copied to before it is cloned.
    libvirt_images_rbd_glance_copy_poll_interval:
      option: images_rbd_glance_copy_poll_interval
      type: int
      tripleo: [NovaGlanceRbdCopyPollInterval]
      help: Seconds between looks at such a copy.
    libvirt_images_rbd_glance_copy_timeout:
      option: images_rbd_glance_copy_timeout
      type: int
      tripleo: [NovaGlanceRbdCopyTimeout]
      help: Seconds that such a copy may take.
    libvirt_rbd_connect_timeout:
      option: rbd_connect_timeout
      type: int
      help: Seconds that connecting to the cluster may take.
    libvirt_rbd_destroy_volume_retry_interval:
      option: rbd_destroy_volume_retry_interval
      type: int
      help: Seconds between tries to delete a disk.
    libvirt_rbd_destroy_volume_retries:
      option: rbd_destroy_volume_retries
      type: int
      help: The tries to delete a disk.

- class: nova::compute::rbd
  prefix: compute_rbd
  rows:
    ephemeral_storage:
      type: bool
      requires: [compute_rbd_libvirt_rbd_user]
      tripleo: [NovaEnableRbdBackend]
      help: Whether ephemeral disks are in Ceph too, not only volumes. Unset, they are unless images_type says otherwise.
    libvirt_rbd_secret_key:
      secret: true
      requires: [compute_rbd_libvirt_rbd_user]
      tripleo: [CephClientKey]
      help: The Ceph user's key, as `ceph auth get-key` prints it.
    manage_libvirt_secret:
      type: bool
      default: true
      help: Whether libvirt is given the key.
    manage_ceph_client:
      type: bool
      default: true
      help: Whether Ceph's client packages are installed.
    rbd_keyring:
      help: The Ceph entity whose key was fetched from the cluster.
      warn: Give the key itself in compute_rbd_libvirt_rbd_secret_key.
    ceph_client_ensure:
      help: The state of Ceph's client packages.
      warn: Missing packages are installed, and the update playbook upgrades them.
    package_ensure:
      help: The state of QEMU's RBD driver.
      warn: Missing packages are installed, and the update playbook upgrades them.

- prefix: compute_rbd
  rows:
    fsid:
      puppet: ["ceph::profile::params::fsid", "ceph::fsid"]
      tripleo: [CephClusterFSID]
      help: The cluster's UUID.
    mon_hosts:
      type: list
      requires: [compute_rbd_libvirt_rbd_user]
      puppet: ["ceph::profile::params::mon_host", "ceph::mon_host"]
      tripleo: [CephExternalMonHost]
      help: The cluster's monitors. With them set, ceph.conf and the user's keyring are written. Without, they are the site's.
