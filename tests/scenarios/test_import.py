"""Puppet and our import give Nova the same options, and a node's nova.conf deploys back to it unchanged."""

import json
import re

import pytest
from support import lab, puppet

BY_PUPPET, BY_US = "idle10", "idle11"
GROUPS = ("controller", "compute")
NOVA_FILES = ("/etc/nova/nova.conf", "/etc/nova/nova-compute.conf")

COMMON = r"""
broker: 192.0.2.10
keystone: "http://%{lookup('broker')}:5000/v3"
region: lab
filters: [ComputeFilter, NUMATopologyFilter]
models: [Nehalem, Westmere]

nova::default_transport_url: "rabbit://nova:%{hiera('rabbit_password')}@%{hiera('broker')}:5672/"
nova::host: "%{facts.networking.hostname}"
nova::cpu_allocation_ratio: '4'
nova::ram_allocation_ratio: 1.0
nova::rpc_response_timeout: 120
nova::rabbit_heartbeat_timeout_threshold: 30
nova::notification_driver: [messagingv2, log]
nova::notification_format: unversioned
nova::notify_on_state_change: vm_and_task_state
nova::instance_name_template: 'vm-%08x'
nova::upgrade_level_compute: auto
nova::logging::debug: true
nova::logging::instance_format: '{{ not_jinja }} {% raw %} %{literal("%")}(uuid)s at %{lookup("region")}'
nova::logging::default_log_levels: {amqp: WARN, oslo.messaging: DEBUG}
nova::cache::enabled: true
nova::cache::backend: dogpile.cache.memory
nova::availability_zone::default_schedule_zone: "%{lookup('region')}-1"
nova::glance::num_retries: 5
nova::placement::password: "%{lookup('nova_password')}"
nova::placement::auth_url: "%{lookup('keystone')}"
nova::placement::region_name: "%{lookup('region')}"
nova::network::neutron::password: 'it\$s {{ text }} #1'
nova::network::neutron::auth_url: "%{lookup('nova::placement::auth_url')}"
nova::network::neutron::project_name: service
nova::network::neutron::region_name: "%{lookup('region')}"
nova::network::neutron::vif_plugging_timeout: 120
nova::keystone::service_user::password: "%{lookup('nova_password')}"
nova::keystone::service_user::auth_url: "%{lookup('keystone')}"
nova::cinder::password: lab-secret-cinder
nova::cinder::auth_url: "%{lookup('keystone')}"
nova::cinder::os_region_name: "%{lookup('region')}"
nova::cinder::cross_az_attach: false
nova::pci::aliases: [{name: gpu, vendor_id: '10de', product_id: '1db4'}]
nova::workarounds::disable_compute_service_check_for_ffu: true
nova::compute::image_cache::manager_interval: 1200
nova::compute::reserved_host_memory: 1024
nova::compute::resize_confirm_window: 30
nova::config::nova_config:
  DEFAULT/max_local_block_devices: {value: 7}
  DEFAULT/pybasedir: {value: /usr/lib/python3/dist-packages}
  neutron/service_name: {ensure: absent}
  libvirt/remote_filesystem_transport: {value: rsync}
  vault/root_token_id: {value: lab-secret-token, secret: true}
"""
COMPUTE = """
nova::compute::reserved_host_memory: '4096'
nova::compute::resize_confirm_window: <SERVICE DEFAULT>
nova::compute::cpu_shared_set: [0, 1]
nova::compute::cpu_dedicated_set: 2-7
nova::compute::reserved_huge_pages: ['node:0,size:2048,count:64', 'node:1,size:2048,count:32']
nova::compute::neutron_physnets_numa_nodes_mapping: {datacentre: [0, 1]}
nova::compute::resume_guests_state_on_host_boot: true
nova::compute::vncproxy_host: console.example.org
nova::compute::vncproxy_protocol: https
nova::compute::pci::passthrough: [{vendor_id: '10de', product_id: '1db4'}]
nova::compute::libvirt::virt_type: qemu
nova::compute::libvirt::cpu_mode: custom
nova::compute::libvirt::cpu_models: "%{alias('models')}"
nova::compute::libvirt::hw_machine_type: {x86_64: q35}
nova::compute::libvirt::hw_disk_discard: unmap
nova::compute::libvirt::rx_queue_size: 512
nova::migration::libvirt::live_migration_permit_auto_converge: true
nova::compute::manage_service: false
nova::compute::libvirt::manage_libvirt_services: false
nova::migration::libvirt::configure_libvirt: false
"""
CONTROLLER = """
nova::db::database_connection: "mysql+pymysql://nova:%{lookup('nova_password')}@127.0.0.1/nova"
nova::db::api_database_connection: "mysql+pymysql://nova:%{lookup('nova_password')}@127.0.0.1/nova_api"
nova::db::database_max_retries: -1
nova::keystone::authtoken::password: "%{lookup('nova_password')}"
nova::keystone::authtoken::auth_url: "%{lookup('keystone')}"
nova::keystone::authtoken::www_authenticate_uri: "%{lookup('keystone')}"
nova::keystone::authtoken::region_name: "%{lookup('region')}"
nova::metadata::neutron_metadata_proxy_shared_secret: lab-secret-metadata
nova::api::allow_resize_to_same_host: true
nova::api::max_limit: 500
nova::api::osapi_compute_workers: 2
nova::api::metadata_workers: 1
nova::conductor::workers: 3
nova::scheduler::workers: 2
nova::scheduler::filter::enabled_filters: "%{alias('filters')}"
nova::scheduler::filter::host_subset_size: '3'
nova::scheduler::filter::ram_weight_multiplier: -1.5
nova::vncproxy::port: 6080
nova::quota::cores: 64
nova::api::sync_db: false
nova::api::sync_db_api: false
nova::api::manage_service: false
nova::conductor::manage_service: false
nova::scheduler::manage_service: false
nova::vncproxy::manage_service: false
"""
SECRETS = "{rabbit_password: lab-secret-rabbit, nova_password: lab-secret-nova}"
# The later one wins.
LEVELS = {"common.yaml": COMMON, "compute.yaml": COMPUTE, "controller.yaml": CONTROLLER, "secrets.yaml": SECRETS}
CLASSES = (
    "nova, nova::logging, nova::cache, nova::config, nova::glance, nova::placement, nova::cinder, nova::workarounds, "
    "nova::network::neutron, nova::keystone::service_user, nova::compute, nova::compute::image_cache, "
    "nova::compute::libvirt, nova::migration::libvirt, nova::keystone::authtoken, nova::api, nova::metadata, "
    "nova::conductor, nova::scheduler, nova::scheduler::filter, nova::vncproxy, nova::quota"
)

_EFFECTIVE = """
import json, os, sys
from oslo_log import log
from oslo_config import cfg
import nova.conf, oslo_messaging.opts, oslo_concurrency.lockutils, oslo_policy.opts
import keystonemiddleware.auth_token
from keystoneauth1 import loading
from nova.conf import neutron
CONF = nova.conf.CONF
log.register_options(CONF)
for group, options in [*oslo_messaging.opts.list_opts(), *oslo_policy.opts.list_opts()]:
    CONF.register_opts(options, group)
CONF([], project="nova", default_config_files=sys.argv[1:])
neutron.register_dynamic_opts(CONF)
for group, options in keystonemiddleware.auth_token.list_opts():
    CONF.register_opts(options, group)
for group in ("cinder", "neutron", "placement", "service_user", "keystone_authtoken"):
    CONF.register_opts(loading.get_auth_plugin_conf_options("password"), group)
found, written = {}, {}
for path in sys.argv[1:]:
    cfg.ConfigParser(path, written).parse()
for section, options in written.items():
    found.update({f"{section}/{key}": values for key, values in options.items()})
for name in CONF:
    if isinstance(CONF[name], cfg.ConfigOpts.GroupAttr):
        found.update({f"{name}/{key.replace('-', '_')}": CONF[name][key] for key in CONF[name]})
    else:
        found[f"DEFAULT/{name}"] = CONF[name]
for name in ("pci/alias", "pci/device_spec"):
    found[name] = [json.loads(line) for line in found[name]]
# Two spellings of one path.
found["oslo_policy/policy_file"] = os.path.join("/etc/nova", found["oslo_policy/policy_file"])
found["oslo_policy/policy_dirs"] = [os.path.join("/etc/nova", each) for each in found["oslo_policy/policy_dirs"]]
print(json.dumps(found, default=str))
"""


def effective(node):
    """Every option as Nova itself reads it, with the node's own name and address in neutral words."""
    text = lab.ssh(node, f"python3 - {' '.join(NOVA_FILES)}", stdin=_EFFECTIVE)
    return json.loads(text.replace(lab.address(node), "ADDRESS").replace(node, "NODE"))


def differences(first, second):
    return {name: (first.get(name), second.get(name)) for name in first | second if first.get(name) != second.get(name)}


def safer_defaults():
    page = (lab.CHECKOUT / "docs/moving-from-puppet.md").read_text()
    table = page.partition("## Safer defaults")[2].partition("\n## ")[0]
    return {name for row in re.findall(r"^\|([^|]*)\|", table, re.MULTILINE) for name in re.findall("`(.*?)`", row)}


def import_and_deploy(directory, node, files, **filled_in):
    lab.playbook("import_site", variables={"overcloud_import_files": files, "overcloud_import_dir": str(directory)})
    deploy(directory, node, **filled_in)


def deploy(directory, node, **filled_in):
    host = {"ansible_host": lab.address(node), "ansible_user": "root", "ansible_python_interpreter": "/usr/bin/python3"}
    (directory / "hosts.json").write_text(json.dumps({group: {"hosts": {node: host}} for group in GROUPS}))
    variables = {
        "overcloud_manage_services": False,
        "overcloud_try_credentials": False,
        "overcloud_enable_neutron_agent": False,
        "overcloud_adopt": True,
        "controller_api_sync_db": False,
        "overcloud_migration_secret": "lab-secret-migration-0123456789abcdef",
    }
    lab.playbook("deploy", "-i", directory / "hosts.json", variables=variables | filled_in)


def import_own_files(tmp_path, node, **filled_in):
    for path in NOVA_FILES:
        (tmp_path / path.rpartition("/")[2]).write_text(lab.ssh(node, f"cat {path}"))
    files = [f"{tmp_path}/nova.conf", f"{tmp_path}/nova-compute.conf"]
    import_and_deploy(tmp_path / "site", node, files, **filled_in)


@pytest.fixture(scope="module")
def nodes(tmp_path_factory):
    """One node as Puppet leaves it, and one as we leave it, from the same hiera data."""
    directory = tmp_path_factory.mktemp("hiera")
    lab.up(BY_PUPPET, BY_US)
    try:
        for node in (BY_PUPPET, BY_US):
            # No package starts its service.
            lab.ssh(node, "install /dev/stdin /usr/sbin/policy-rc.d", stdin="#!/bin/sh\nexit 101\n")
        puppet.install(BY_PUPPET)
        hierarchy = {
            "version": 5,
            "defaults": {"datadir": ".", "data_hash": "yaml_data"},
            "hierarchy": [{"name": "all", "paths": [*LEVELS][::-1]}],
        }
        for name, text in {**LEVELS, "hiera.yaml": json.dumps(hierarchy)}.items():
            (directory / name).write_text(text)
            lab.ssh(BY_PUPPET, f"cat > /root/{name}", stdin=text)
        apply = f"LANG=C.UTF-8 puppet apply --detailed-exitcodes --hiera_config /root/hiera.yaml -e 'include {CLASSES}'"
        # 2 means changes, and no failure.
        lab.ssh(BY_PUPPET, f"{apply}; test $? = 2")
        import_and_deploy(directory / "site", BY_US, [str(directory / name) for name in LEVELS])
        yield
    finally:
        lab.down(BY_PUPPET, BY_US)


@pytest.mark.usefixtures("nodes")
class TestRoundTrips:
    def test_puppet_and_the_import_give_the_same_options_but_for_the_safer_defaults(self):
        puppets, ours = effective(BY_PUPPET), effective(BY_US)
        assert ours["DEFAULT/reserved_host_memory_mb"] == 4096
        assert ours["neutron/password"] == "it$s {{ text }} #1"
        differing = differences(puppets, ours)
        assert differing.keys() == safer_defaults(), differing

    def test_a_nova_conf_with_edits_by_hand_deploys_back_with_no_change(self, tmp_path):
        edits = "[libvirt]\nuse_virtio_for_bridges = no\n[DEFAULT]\ntempdir = $state_path/tmp\nlog_file =\n"
        lab.ssh(BY_US, "cat >> /etc/nova/nova.conf", stdin=edits)
        before = effective(BY_US)
        import_own_files(tmp_path, BY_US)
        assert differences(before, effective(BY_US)) == {}

        # The variables alone hold all of it: nothing was only left standing in the file.
        lab.ssh(BY_US, f"truncate --size=0 {' '.join(NOVA_FILES)}")
        deploy(tmp_path / "site", BY_US)
        assert differences(before, effective(BY_US)) == {}

    def test_puppets_nova_conf_deploys_back_with_only_the_changes_that_the_report_names(self, tmp_path):
        before = effective(BY_PUPPET)
        # Puppet's default is an open libvirt port, which the import leaves for the operator to decide on.
        import_own_files(tmp_path, BY_PUPPET, compute_migration_transport="ssh")
        differing = differences(before, effective(BY_PUPPET))
        assert differing.pop("libvirt/live_migration_scheme") == ("tcp", "ssh")
        announced = (tmp_path / "site/report.md").read_text().partition("add or remove")[2].partition("\n")[0]
        assert [name for name in differing if name not in announced or name not in safer_defaults()] == []
