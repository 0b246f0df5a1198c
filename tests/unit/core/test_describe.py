import oslo_messaging
import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._config.edit import edit
from ansible_collections.overcloud.fleet.plugins.module_utils._node.model import Description, Facts
from ansible_collections.overcloud.fleet.plugins.module_utils._node.options import as_option
from oslo_config import cfg
from support.describing import described, options, problems

AWKWARD = "p@ss:w,#$+ d"


def test_oslo_messaging_reads_back_an_awkward_password():
    url = options(described("nova", overcloud_rabbit_password=AWKWARD))["DEFAULT/transport_url"]
    assert "p%40ss%3Aw%2C%23%24%2B%20d" in url
    assert oslo_messaging.TransportURL.parse(cfg.ConfigOpts(), url).hosts[0].password == AWKWARD


def test_a_database_password_is_encoded():
    url = options(described("controller", overcloud_database_password=AWKWARD))["database/connection"]
    assert url == "mysql+pymysql://nova:p%40ss%3Aw%2C%23%24%2B%20d@db:3306/nova"


def test_a_slash_in_a_broker_password_is_refused():
    assert "overcloud_rabbit_password: cannot hold a /" in problems(described("nova", overcloud_rabbit_password="a/b"))


@pytest.mark.parametrize(
    ("hosts", "url"),
    [
        (["mq1"], "rabbit://u:p@mq1:5672/"),
        (["2001:db8::5"], "rabbit://u:p@[2001:db8::5]:5672/"),
        (["mq1", "2001:db8::5"], "rabbit://u:p@mq1:5672,u:p@[2001:db8::5]:5672/"),
        ("mq1:5673, [2001:db8::5]:5674", "rabbit://u:p@mq1:5673,u:p@[2001:db8::5]:5674/"),
    ],
)
def test_each_broker_gets_the_credentials(hosts, url):
    node = described("nova", overcloud_rabbit_hosts=hosts, overcloud_rabbit_password="p")
    assert options(node)["DEFAULT/transport_url"] == url


def test_a_dollar_in_a_password_is_text(tmp_path):
    node = described("nova", nova_placement_password="pa$word")
    path = tmp_path / "nova.conf"
    path.write_text(edit("", [as_option(node.settings["nova"]["placement", "password"])], None, path="").text)
    conf = cfg.ConfigOpts()
    conf.register_opt(cfg.StrOpt("password"), "placement")
    conf(["--config-file", str(path)])
    assert conf.placement.password == "pa$word"


def test_every_missing_value_is_named_once():
    missing = ["overcloud_keystone_url", "overcloud_rabbit_password", "overcloud_migration_secret"]
    node = described("controller", "compute", "neutron_agent", **dict.fromkeys(missing))
    assert sorted(problem.partition(":")[0] for problem in node.values.problems) == sorted(missing)


def test_only_controllers_get_the_database():
    assert "secret-database" not in described("compute").description.to_json()
    assert options(described("compute"))["database/connection"] is None
    assert "database/connection" not in options(described("compute", facts=Facts(has_conductor=True)))
    assert options(described("compute", "controller"))["database/connection"].startswith("mysql")


def test_the_agent_starts_before_compute_and_nothing_restarts_under_the_guests():
    units = {unit.name: unit for unit in described("compute", "neutron_agent").description.units}
    assert units["neutron-openvswitch-agent"].order < units["nova-compute"].order
    assert units["openvswitch-switch"].reads == units["openvswitch-switch"].packages == []
    assert "libvirt-guests" not in units


def test_a_description_survives_the_trip_and_means_the_same_each_time():
    first, second = (described("compute", "controller", "neutron_agent").description for _ in range(2))
    assert Description.from_json(first.to_json()) == first
    assert first.role_digest("compute") == second.role_digest("compute")
