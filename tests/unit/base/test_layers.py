import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._node.model import Facts
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.layers import final_value
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.validate import schema_problems
from support.describing import described, options, problems

UUID = "4c4c4544-0042-3510-8052-b4c04f564433"
SWIFT = {"swift_storage_hash_suffix": "secret-suffix", "group_names": ["object_storage"]}


def cpu_mode(mode):
    return {"nova": {"libvirt": {"cpu_mode": mode}}}


def test_one_option_through_all_six_layers():
    layers = [
        ({}, "host-model"),
        ({"compute_libvirt_cpu_mode": "none"}, "none"),
        ({"overcloud_extra_config": cpu_mode("host-passthrough")}, "host-passthrough"),
        ({"overcloud_role_extra_config": cpu_mode(None)}, None),
        ({"overcloud_node_extra_config": cpu_mode("host-model")}, "host-model"),
        ({"overcloud_node_data": {UUID.upper(): cpu_mode("none"), "0" * 32: cpu_mode("custom")}}, "none"),
    ]
    variables = {}
    for number, (more, wanted) in enumerate(layers, 1):
        variables |= more
        node = described("compute", facts=Facts(machine_uuid=UUID), **variables)
        assert options(node)["libvirt/cpu_mode"] == final_value(node, "nova", "libvirt/cpu_mode") == wanted
        assert node.settings["nova"]["libvirt", "cpu_mode"].layer == number


def test_layers_merge_option_by_option():
    node = described(
        "nova",
        overcloud_extra_config={"nova": {"DEFAULT": {"debug": True, "max_logfile_count": 3}}},
        overcloud_node_extra_config={"nova": {"DEFAULT": {"debug": "<SERVICE DEFAULT>"}}},
    )
    assert (options(node)["DEFAULT/debug"], options(node)["DEFAULT/max_logfile_count"]) == (None, 3)


@pytest.mark.parametrize(
    ("section", "key", "current"),
    [
        ("Libvirt", "CPU_MODE", "libvirt/cpu_mode"),
        ("default", "my_ip", "DEFAULT/my_ip"),
        ("DEFAULT", "logdir", "DEFAULT/log_dir"),
        ("DEFAULT", "lock_path", "oslo_concurrency/lock_path"),
        ("placement", "user_name", "placement/username"),
    ],
)
def test_another_name_of_an_option_replaces_the_roles_setting(section, key, current):
    value = "none" if key == "CPU_MODE" else "192.0.2.9"
    plain = described("compute", facts=Facts(nova_release=26))
    node = described("compute", facts=Facts(nova_release=26), overcloud_extra_config={"nova": {section: {key: value}}})
    assert options(plain)[current] != value
    assert final_value(node, "nova", current) == value
    assert len(options(node)) == len(options(plain))
    assert schema_problems(node) == []


def test_a_current_name_replaces_an_earlier_layers_old_one():
    node = described(
        "nova",
        overcloud_extra_config={"nova": {"DEFAULT": {"logdir": "/old"}}},
        overcloud_node_extra_config={"nova": {"DEFAULT": {"log_dir": "/new"}}},
    )
    assert "DEFAULT/logdir" not in options(node)
    assert options(node)["DEFAULT/log_dir"] == "/new"


def test_a_neutron_option_goes_to_the_file_that_holds_it():
    layer = {"neutron": {"DEFAULT": {"debug": True, "agent_mode": "dvr_no_external"}, "OVS": {"of_listen_port": 6634}}}
    node = described(
        "neutron_agent",
        neutron_agent_enable_distributed_routing=True,
        overcloud_metadata_secret="secret-metadata",
        fleet={"controller_address": "192.0.2.11"},
        overcloud_extra_config=layer,
    )
    assert options(node, "neutron")["DEFAULT/debug"] is True
    assert options(node, "neutron_l3")["DEFAULT/agent_mode"] == "dvr_no_external"
    assert options(node, "neutron_openvswitch")["ovs/of_listen_port"] == 6634


def test_a_ceilometer_option():
    layer = {"ceilometer": {"polling": {"batch_size": 7}}}
    node = described(
        "ceilometer_agent",
        overcloud_telemetry_secret="secret-telemetry",
        ceilometer_agent_password="secret-ceilometer",
        overcloud_extra_config=layer,
    )
    assert options(node, "ceilometer")["polling/batch_size"] == 7


def test_a_swift_option_goes_to_its_servers_and_a_single_file_wins():
    layer = {
        "swift_object": {"DEFAULT": {"workers": 8}},
        "swift": {"DEFAULT": {"workers": 2}, "account-auditor": {"interval": 60}},
    }
    settings = described("swift_storage", overcloud_extra_config=layer, **SWIFT).settings
    servers = [settings[f"swift_{name}"] for name in ("account", "container", "object")]
    assert [server["DEFAULT", "workers"].value for server in servers] == [2, 2, 8]
    assert [("account-auditor", "interval") in server for server in servers] == [True, False, False]


def test_a_service_that_the_node_lacks_gets_no_file():
    layer = {"neutron": {"DEFAULT": {"debug": True}}, "swift": {"DEFAULT": {"workers": 2}}, "qemu": {"max_files": 9}}
    assert set(described("nova", overcloud_extra_config=layer).configs) == {"nova"}


def test_a_layers_password_is_struck_from_what_the_node_quotes():
    node = described("nova", overcloud_extra_config={"nova": {"placement": {"password": "sentinel"}}})
    assert "sentinel" in node.description.secrets


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"overcloud_extra_config": {"nova::debug": True}}, "nova::debug is none of nova, "),
        ({"overcloud_extra_config": {"nova": {"debug": True}}}, "overcloud_extra_config.nova.debug: must be a mapping"),
        ({"overcloud_extra_config": {"nova": {"DEFAULT": {"logdir": "/a", "log_dir": "/b"}}}}, "two values"),
        ({"overcloud_node_data": {"c1": cpu_mode("none")}}, "c1 is not a machine UUID"),
        ({"overcloud_node_data": {UUID: {}, UUID.upper(): {}}}, "twice"),
    ],
)
def test_a_wrong_layer_is_refused(variables, message):
    assert message in problems(described("nova", **variables))


def test_a_plan_says_when_it_cannot_apply_node_data():
    assert "overcloud_machine_uuid" in "".join(described("nova", overcloud_node_data={UUID: {}}).warnings)
