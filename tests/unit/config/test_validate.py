import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._config.edit import edit
from ansible_collections.overcloud.fleet.plugins.module_utils._config.errors import ConfigError
from ansible_collections.overcloud.fleet.plugins.module_utils._config.schema import SERVICES
from ansible_collections.overcloud.fleet.plugins.plugin_utils._schemas import RELEASES, shipped_schema
from unit.config.reader import NOVA, edited, options, parsed, refusal


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("DEFAULT/debgu", True, "Nova 31 has no such option; did you mean DEFAULT/debug?"),
        ("DEFAULT/Debug", True, "did you mean DEFAULT/debug?"),
        ("DEFAULT/log-dir", "/a", "did you mean DEFAULT/log_dir?"),
        ("default/debug", True, "no such section; did you mean DEFAULT/debug?"),
        ("libvrit/cpu_mode", "none", "did you mean libvirt/cpu_mode?"),
        ("DEFAULT/virt_type", "kvm", "did you mean libvirt/virt_type?"),
        ("keystone_authtoken/pasword", "x", "did you mean keystone_authtoken/password?"),
        ("mdev_nvidia-35/device_adresses", "x", "did you mean mdev_nvidia-35/device_addresses?"),
        ("DEFAULT/debug", "maybe", "must be true or false (given: 'maybe')"),
        ("DEFAULT/debug", "", "must be true or false"),
        ("libvirt/virt_type", "xen", "must be one of kvm, lxc, parallels, qemu"),
        ("DEFAULT/reserved_host_memory_mb", "4G", "whole number"),
        ("DEFAULT/reserved_host_memory_mb", -1, "at least 0"),
        ("vnc/novncproxy_port", 70000, "at most 65535"),
        ("vnc/server_listen", "a b", "IP address or a host name"),
        ("vnc/novncproxy_base_url", "host/path", "URL"),
        ("vnc/auth_schemes", ["none", "tls"], "each item must be one of"),
        ("DEFAULT/enabled_apis", "['a', 'b']", "without brackets"),
        ("DEFAULT/my_ip", ["a", "b"], "one value"),
        ("placement/password", {"a": 1}, "mapping"),
        ("pci/alias", "{'name': 'a'}", "JSON"),
        ("vnc/server_listen", "$myip", "refers to no option"),
        ("DEFAULT/console_host", "$host.example", "refers to no option"),
        ("DEFAULT/my_ip", "$my_ip", "refers to itself"),
        ("DEFAULT/state_path", "$instances_path", "refers to itself"),
    ],
)
def test_a_wrong_option_is_refused_with_its_cause(name, value, message):
    refused = refusal("", {name: value})
    assert refused.startswith(f"{name}: ")
    assert message in refused


@pytest.mark.parametrize(
    "wanted",
    [
        {"keystone_authtoken/auth_url": "http://a", "keystone_authtoken/password": "x"},
        {"service_user/application_credential_secret": "x"},
        {"neutron/auth_section": "Shared", "shared/auth_type": "password", "shared/username": "x"},
        {"mdev_nvidia-35/device_addresses": ["0000:84:00.0"], "mdev_nvidia-35/max_instances": 2},
        {"neutron_physnet_a/numa_nodes": [0, 1], "neutron_tunnel/numa_nodes": 0},
        {"os_vif_ovs/isolate_vif": True, "os_brick/lock_path": "/a", "nova_sys_admin/helper_command": "x"},
        {"vnc/server_listen": "${DEFAULT.my_ip}", "libvirt/rbd_user": "$images_rbd_pool"},
        {"vnc/novncproxy_port": "$metadata_listen_port", "DEFAULT/console_host": "${host}.example"},
    ],
)
def test_what_no_listing_holds_is_accepted(wanted):
    assert len(parsed(edited("", wanted).text)) == len(wanted)


def test_an_auth_section_may_be_named_in_the_file():
    assert edited("[neutron]\nauth_section = shared\n", {"shared/username": "x"}).changes


def test_every_problem_is_reported_at_once():
    good = {f"mdev_{number}/mdev_class": "VGPU" for number in range(197)}
    with pytest.raises(ConfigError) as caught:
        edit("", options({"a]/b": 1, **good, "DEFAULT/debgu": 1, "vnc/enabled": "maybe"}), NOVA, path="x")
    assert [problem.key for problem in caught.value.problems] == ["", "debgu", "enabled"]


def test_stray_options_block_nothing_and_can_be_removed():
    text = "[DEFAULT]\ndebgu = maybe\nuse_syslog = $nowhere\n"
    assert (
        edited(text, {"DEFAULT/debug": True, "DEFAULT/debgu": None}).text
        == "[DEFAULT]\nuse_syslog = $nowhere\ndebug = true\n"
    )


def test_a_misspelt_removal_is_pointed_out():
    assert "Did you mean DEFAULT/debug?" in edited("[DEFAULT]\ndebug = true\n", {"DEFAULT/debgu": None}).warnings[0]


def test_an_option_on_its_way_out_is_pointed_out():
    assert "deprecated" in edited("", {"glance/api_servers": ["http://a"]}).warnings[0]


def test_without_a_release_every_shipped_one_is_served():
    wanted = {"hyperv/use_multipath_io": True, "manila/share_apply_policy_timeout": 5}
    assert edited("", wanted, shipped_schema("nova")).changes
    for release in RELEASES:
        assert "no such section" in refusal("", wanted, shipped_schema("nova", release))


def test_neutron_and_ceilometer_are_checked_alike():
    neutron, ceilometer = shipped_schema("neutron", 31), shipped_schema("ceilometer", 31)
    assert edited("", {"ovs/local_ip": "192.0.2.1", "agent/tunnel_types": ["vxlan"]}, neutron).changes
    assert "must be one of" in refusal("", {"DEFAULT/agent_mode": "dvrr"}, neutron)
    assert "telemetry_secret" in edited("", {"publisher/metering_secret": "x"}, ceilometer).text


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("service", SERVICES)
def test_every_default_passes_its_own_schema_and_the_joined_one(service, release):
    schema = shipped_schema(service, release)
    defaults = {"/".join(name): schema.spec(*name).default for name in schema.options()}
    assert len(edited("", defaults, schema).changes) > 100
    assert len(edited("", defaults, shipped_schema(service)).changes) > 100
