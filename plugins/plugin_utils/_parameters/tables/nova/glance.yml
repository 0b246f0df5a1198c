---
- class: nova
  prefix: nova
  rows:
    glance_api_servers:
      type: list
      conflicts: [nova_glance_endpoint_override]
      help: Glance's servers, as URLs or host:port. Unset, the catalog says where Glance is.

- class: nova::glance
  prefix: nova_glance
  file: nova
  section: glance
  rows:
    endpoint_override:
      puppet: ["nova::glance_endpoint_override"]
      help: Glance's URL, in place of the catalog's.
    valid_interfaces:
      type: list
      help: The catalog's interfaces to use, in order.
    num_retries:
      type: int
      puppet: ["nova::glance_num_retries"]
      help: How often a failed call to Glance is tried again.
    verify_glance_signatures:
      type: bool
      puppet: ["nova::compute::verify_glance_signatures"]
      tripleo: [VerifyGlanceSignatures]
      help: Whether images' signatures are checked.
    enable_rbd_download:
      type: bool
      tripleo: [NovaGlanceEnableRbdDownload]
      help: Whether images are fetched straight from Ceph.
    rbd_user:
      help: The Ceph user for that.
    rbd_pool:
      help: The Ceph pool that holds the images.
    rbd_ceph_conf:
      help: The configuration file of that Ceph cluster.
    rbd_connect_timeout:
      type: int
      help: Seconds to wait for that Ceph cluster.
