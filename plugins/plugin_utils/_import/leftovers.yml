---
# Why a name that no parameter table has is left behind. Each pattern must match a whole name; the first match counts.
puppet:
  retired:
    nova::cells::.*: Cells v1 is gone. The controller role sets up cells v2.
    nova::(network(?!::neutron)|objectstore|cert|consoleauth|ec2\w*|volume\w*)::.*: Nova has no such service any more.
    nova::network::neutron::(firewall_driver|security_group_api|network_api_class|neutron_auth_strategy|neutron_default_tenant_id):
      Neutron is Nova's only network service now.
    nova::api::auth_(host|port|protocol|admin_prefix): Token checks need only controller_authtoken_auth_url now.
    nova::(api|keystone::authtoken)::(signing_dir|\w*revocation\w+|hash_algorithms): PKI tokens are gone.
    nova::api::(ec2_\w+|keystone_ec2_url|osapi_v3|ratelimits\w*|volume_api_class|use_forwarded_for|fping_path): Nova's API has dropped it.
    nova::upgrade_level_(cells|cert|console|consoleauth|intercell|network): Nova has no such service any more.
    nova::scheduler::(scheduler_driver|filter::scheduler_host_manager|query_placement_for_availability_zone): Nova has no such choice any more.
    nova::compute::(neutron_enabled|install_bridge_utils|network_device_mtu|compute_manager|vnc_keymap|keymgr_\w+): Nova has dropped it.
    nova::(wsgi::\w+)::.*: >-
      It sets up Puppet's web server. The APIs run in the distribution's, or in yours: see controller_api_service_name.
    nova::compute::libvirt::(services|networks)::.*: The compute role looks after libvirt's services.
    nova::(cell_v2::\w+|db::(sync\w*|online_data_migrations))::.*: The controller role sets up the databases and cells.
    nova::patch::.*: Nova has no monkey patching any more.
    nova::(params|deps|client)::.*|\w+::(\w+::)*(ensure_package|package_ensure|purge_config|configure_qemu|libvirt_version):
      It steers Puppet, and sets no option.
    (\w+_)?classes|step|tripleo::packages::.*: It steers Puppet. Here a host's groups decide its roles.
  unmanaged:
    nova::db::(mysql|postgresql)\w*::.*: The database server
    nova::keystone::auth\w*(?<!authtoken)::.*: Keystone's users and catalog
    nova::compute::libvirt::virt\w+d::.*: The settings of libvirt's helper daemons
    nova::cron::.*: Cron jobs
    nova::compute::(ironic|vmware|xenserver)::.*: Hypervisors other than libvirt
    nova::(serialproxy|spicehtml5proxy)::.*: Console proxies other than noVNC
    swift::(proxy|keystone|dispersion|objectexpirer|containerreconciler|keymaster|internal_client)::.*: Swift's proxy and its helpers
    neutron::(server|plugins|db|keystone|quota|services|wsgi|policy|designate)::.*: Neutron's server
    neutron::agents::(dhcp|ml2::(?!ovs:)\w+|ovn\w*|lbaas|vpnaas|metering)::.*: Neutron's other agents
    neutron::(allow_overlapping_ips|core_plugin|service_plugins|dhcp_\w+|dns_domain|bind_\w+|base_mac|global_physnet_mtu): Neutron's server
    ceilometer::(api|collector|db|keystone|alarm|expirer|dispatcher|wsgi|agent::(central|notification))::.*: Ceilometer's central services
    sysctl\w*|kernel_modules: The kernel's settings
tripleo:
  retired:
    \w+(Count|HostnameFormat|SchedulerHints|RemovalPolicies\w*|IPs|MaxFailPercentage)|HostnameMap|DeploymentServer\w+:
      The inventory lists the hosts and their addresses.
    (Container|Docker)\w+|\w+(OptVolumes|OptEnvVars|LoggingSource|Image): The services run from packages, with no container or image.
    DeployIdentifier|StackAction|StackUpdateType|EndpointMap|RootStackName|\w*DatabaseSyncTimeout: It steers Heat.
    (Admin|NovaApi|Keystone|Glance|Neutron)(Host|Port|Protocol): Services are found in Keystone's catalog. Set overcloud_keystone_url.
    CeilometerComputeAgent: The agent runs wherever overcloud_telemetry_secret is set.
  unmanaged:
    (Admin|Aodh|Apache|Barbican|Ceph|Cinder|Collectd|Designate|Glance|Gnocchi|HAProxy|Heat|Horizon|Ironic)\w*: \1
    (Keystone|Manila|Memcached|Mistral|Mysql|OVN|Octavia|Pacemaker|Panko|Pcsd|Placement|Rabbit|Redis|Sahara|Zaqar)\w*:
      \1
    Swift(Workers|Cors\w+|Proxy\w+|Password|Encryption\w+|Ceilometer\w+): Swift's proxy
    Neutron(Workers|NetworkType|FlatNetworks|NetworkVLANRanges|MechanismDrivers|TypeDrivers|ServicePlugins|PluginExtensions): Neutron's server
    Neutron(L3HA|AgentMode|AllowL3AgentFailover|VniRanges|TunnelIdRanges|Dhcp\w+|Dns\w+|GlobalPhysnetMtu):
      Neutron's server and network nodes
    KernelArgs|IsolCpusList|Tuned\w+|ExtraSysctlSettings|ExtraKernel\w+|TimeZone: The kernel's and the host's own tuning
    Neutron(PublicInterface\w*|PhysicalBridge)|\w+(NetCidr|AllocationPools|VlanID|DefaultRoute|NetworkConfig\w*|FixedIPs)|DnsServers|Bond\w+:
      Host networking
    Nova\w*Cron\w+: Cron jobs
option:
  retired:
    DEFAULT/(dhcpbridge\w*|force_dhcp_release|network_(manager|api_class)|(public|vlan|flat)_interface|flat_network_bridge):
      It belongs to nova-network, which is gone.
    DEFAULT/(linuxnet_\w+|use_neutron|metadata_(host|port)|libvirt_vif_driver|fixed_range|multi_host|send_arp_for_ha|firewall_driver|security_group_api):
      It belongs to nova-network, which is gone.
    DEFAULT/(\w*ec2_\w+|s3_\w+): The EC2 API is gone.
    DEFAULT/(volumes?_\w+|iscsi_helper): Volumes are Cinder's now.
    \w+/qpid_\w+: Nova has no Qpid driver any more.
    DEFAULT/(connection_type|root_helper|\w*scheduler_driver|compute_manager|osapi_compute_extension|novnc_enabled)|conductor/(manager|use_local):
      Nova has no such choice any more.
    DEFAULT/xvpvncproxy_\w+: The XVP console proxy is gone.
    \w+/(signing_dir\w*|(neutron_)?auth_strategy|neutron_default_tenant_id|use_glance_v1): Nova no longer reads it.
    keystone_authtoken/(auth_(host|port|protocol)|identity_uri): Token checks need only controller_authtoken_auth_url now.
    (glance|neutron)/(host|port|protocol|url): The service is found in Keystone's catalog.
    (cells|osapi_v3|baremetal|zookeeper|trusted_computing|matchmaker_\w+|keymgr)/.*: Nova has no such section any more.
  unmanaged:
    (hyperv|docker|xenserver|powervm)/.*|DEFAULT/\w*powervm_\w+: Hypervisors other than libvirt
