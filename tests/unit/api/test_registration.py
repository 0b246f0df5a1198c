import pytest
from ansible.module_utils.basic import AnsibleModule

pytestmark = pytest.mark.usefixtures("nova_conf")


@pytest.fixture
def discoveries(cloud, monkeypatch):
    """Stands in for nova-manage: maps each registered host, but one named `late` only at the second try."""
    commands = []

    def run_command(_module, command, **_):
        commands.append(command)
        for host in {service["host"] for service in cloud.services.values()} - set(cloud.nodes):
            if host != "late" or len(commands) > 1:
                cloud.map_host(host)
        return 0, "", ""

    monkeypatch.setattr(AnsibleModule, "get_bin_path", lambda _module, name, **_: name)
    monkeypatch.setattr(AnsibleModule, "run_command", run_command)
    return commands


def test_mapped_hosts_cost_one_request(task, cloud, discoveries):
    cloud.add_service("c1")
    result = task("compute_registration", hosts=["c1"])
    assert (result["changed"], result["missing"], result["deprecations"], discoveries) == (False, [], [], [])
    assert [line for line in cloud.requests if "identity" not in line] == ["GET /os-hypervisors/detail"]


def test_a_host_that_has_yet_to_report_is_not_mapped(task, cloud, discoveries):
    cloud.add_service("c1", mapped=False, updated_at=None)
    assert (task("compute_registration", hosts=["c1"], timeout=0)["missing"], discoveries) == (["c1"], [])


def test_one_host_of_fifty_never_registers(task, cloud, discoveries):
    hosts = [f"c{number}" for number in range(50)]
    for host in set(hosts) - {"c17"}:
        cloud.add_service(host, mapped=False)
    result = task("compute_registration", hosts=hosts, timeout=1)
    assert (result["failed"], result["missing"], len(result["discovered"])) == (False, ["c17"], 49)
    assert discoveries == [["runuser", "-u", "nova", "--", "nova-manage", "cell_v2", "discover_hosts"]]


def test_discovery_waits_for_the_last_host_with_one_listing_a_poll(task, cloud, discoveries):
    def register_at_the_third_poll(line):
        if line == "GET /os-services" and cloud.requests.count(line) == 3:
            cloud.add_service("c4", mapped=False)

    cloud.add_service("c3", mapped=False)
    cloud.before_request = register_at_the_third_poll
    cloud.fail("os-hypervisors", 503, times=6)
    assert task("compute_registration", hosts=["c3", "c4"])["discovered"] == ["c3", "c4"]
    assert (len(discoveries), cloud.requests.count("GET /os-services")) == (1, 3)


def test_a_late_node_record_is_discovered_too(task, cloud, discoveries):
    cloud.add_service("late", mapped=False)
    assert task("compute_registration", hosts=["late"])["discovered"] == ["late"]
    assert len(discoveries) == 2


def test_check_mode_only_reports(task, cloud, discoveries):
    cloud.add_service("c1", mapped=False)
    result = task("compute_registration", hosts=["c1", "c2"], check=True)
    assert (result["changed"], result["discovered"], result["missing"], discoveries) == (True, ["c1"], ["c2"], [])
