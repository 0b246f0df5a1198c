---
# Debian and Ubuntu use the roles' own names.
el:
  packages:
    # openstack-swift is only a name that this one provides, which `rpm --query` does not find.
    swift: [python3-swift]
    swift-account: [openstack-swift-account]
    swift-container: [openstack-swift-container]
    swift-object: [openstack-swift-object]
    rsync: [rsync, rsync-daemon]
  units:
    rsync: rsyncd
    swift-account: openstack-swift-account
    swift-account-auditor: openstack-swift-account-auditor
    swift-account-reaper: openstack-swift-account-reaper
    swift-account-replicator: openstack-swift-account-replicator
    swift-container: openstack-swift-container
    swift-container-auditor: openstack-swift-container-auditor
    swift-container-replicator: openstack-swift-container-replicator
    swift-container-updater: openstack-swift-container-updater
    swift-object: openstack-swift-object
    swift-object-auditor: openstack-swift-object-auditor
    swift-object-replicator: openstack-swift-object-replicator
    swift-object-updater: openstack-swift-object-updater
