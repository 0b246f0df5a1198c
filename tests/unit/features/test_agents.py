import pytest
import yaml
from ansible_collections.overcloud.fleet.plugins.module_utils._node.model import Facts
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.validate import schema_problems
from support.describing import described, files, options, problems

ROLES = ("compute", "neutron_agent", "ceilometer_agent", "snmp")
SITE = {
    "neutron_agent_enable_distributed_routing": True,
    "overcloud_metadata_secret": "secret-metadata",
    "overcloud_telemetry_secret": "secret-telemetry",
    "ceilometer_agent_password": "secret-ceilometer",
    "snmp_password": "secret-snmp",
}


def agents(*roles, **variables):
    return described(*(roles or ROLES), **{"fleet": {"controller_address": "192.0.2.11"}, **SITE, **variables})


def names(items):
    return {item.name for item in items}


@pytest.mark.parametrize("release", [26, 31, 34])
def test_every_option_is_one_that_the_release_reads(release):
    node = agents(facts=Facts(nova_release=release))
    assert not problems(node)
    assert not schema_problems(node)


def test_distributed_routing():
    node = agents("neutron_agent")
    assert options(node, "neutron_openvswitch")["agent/l2_population"] is True
    assert options(node, "neutron_l3")["DEFAULT/agent_mode"] == "dvr"
    assert options(node, "neutron_metadata") == {
        "DEFAULT/metadata_proxy_shared_secret": "secret-metadata",
        "DEFAULT/nova_metadata_host": "192.0.2.11",
        "DEFAULT/nova_metadata_port": 8775,
    }


def test_without_it_the_node_has_one_agent_and_no_metadata_secret():
    node = agents("neutron_agent", neutron_agent_enable_distributed_routing=False)
    assert names(node.description.units) == {"openvswitch-switch", "neutron-openvswitch-agent"}
    assert "secret-metadata" not in node.description.to_json()


def test_the_agents_go_by_novas_name_for_the_host():
    node = agents(nova_host="c1.example.org")
    assert options(node, "neutron")["DEFAULT/host"] == options(node, "ceilometer")["DEFAULT/host"] == "c1.example.org"


def test_polling():
    node = agents(ceilometer_agent_polling_meters="cpu, *", ceilometer_agent_polling_interval="60")
    (source,) = yaml.safe_load(files(node)["/etc/ceilometer/polling.yaml"].content)["sources"]
    assert (source["interval"], source["meters"]) == (60, ["cpu", "*"])


def test_nova_notifies_unless_the_site_chose_otherwise():
    chosen = options(agents(compute_instance_usage_audit_period="day"))
    assert chosen["DEFAULT/instance_usage_audit_period"] == "day"
    assert chosen["oslo_messaging_notifications/driver"] == "messagingv2"
    assert "oslo_messaging_notifications/driver" not in options(agents("compute"))


def test_snmpd_has_one_address_one_user_and_no_passphrase():
    node = agents("snmp", overcloud_networks={"ctlplane": "2001:db8::21"})
    lines = files(node)["/etc/snmp/snmpd.conf"].content.splitlines()
    assert "agentaddress udp6:[2001:db8::21]:161" in lines
    assert [line for line in lines if line.startswith(("ro", "rw"))] == ["rouser ro_snmp_user priv -V monitored"]
    assert "secret-snmp" not in node.description.to_json()


@pytest.mark.parametrize(
    ("distribution", "packages", "units", "qemu_user"),
    [
        (
            "ubuntu",
            {"neutron-l3-agent", "ceilometer-agent-compute", "snmpd", "qemu-block-extra", "libvirt-clients"},
            {"openvswitch-switch", "ceilometer-agent-compute", "libvirtd-tls.socket"},
            "libvirt-qemu",
        ),
        (
            "el",
            {"openstack-neutron", "openstack-ceilometer-compute", "net-snmp", "qemu-kvm-block-rbd", "openssh-clients"},
            {"openvswitch", "openstack-ceilometer-compute", "virtproxyd-tls.socket", "virtproxyd"},
            "qemu",
        ),
    ],
)
def test_other_distributions_names(distribution, packages, units, qemu_user):
    node = agents(
        facts=Facts(distribution),
        compute_migration_transport="tls",
        compute_rbd_libvirt_rbd_user="u",
        compute_rbd_libvirt_rbd_secret_key="A" * 40,
        compute_rbd_fsid="0" * 32,
    )
    assert files(node)["/etc/pki/qemu/nova-migration/server-key.pem"].owner == qemu_user
    assert packages <= names(node.description.packages)
    assert units <= names(node.description.units)
    assert ("nova", "/bin/sh") in [(account.name, account.shell) for account in node.description.accounts]


@pytest.mark.parametrize(
    ("variables", "said"),
    [
        ({"neutron_agent_l2_population": False}, "the agent would not start"),
        ({"overcloud_metadata_secret": None}, "overcloud_metadata_secret: is required"),
        ({"fleet": {}}, "overcloud_controller_address: is required"),
        ({"overcloud_telemetry_secret": "change this for valid signing"}, "which everyone knows"),
        ({"ceilometer_agent_password": None}, "ceilometer_agent_password: is required"),
        ({"ceilometer_agent_polling_interval": 0}, "must be 1 or more"),
        ({"snmp_password": "unset"}, "snmp_password: needs at least 8"),
        ({"snmp_privacy_password": ""}, "snmp_privacy_password: needs at least 8"),
        ({"snmp_user": "two words"}, "snmp_user: must be"),
        ({"snmp_location": "here\nrocommunity public"}, "must be one line"),
        ({"snmp_view": "system"}, "no numeric OID"),
        ({"snmp_listen_address": "0.0.0.0"}, "own addresses"),
        ({"snmp_auth_protocol": "MD5"}, "must be one of"),
    ],
)
def test_refusals(variables, said):
    assert said in problems(agents(**variables))
