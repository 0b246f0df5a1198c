import pytest


def binaries(cloud):
    return sorted((service["host"], service["binary"]) for service in cloud.services.values())


def test_disable_force_down_and_enable(converge, task, cloud):
    one, two = cloud.add_service("c1"), cloud.add_service("c2")
    conductor = cloud.add_service("c1", "nova-conductor")
    converge("nova_service", host=["c1", "c2"], status="disabled", disabled_reason="Firmware")
    converge("nova_service", host="c2", status="disabled", disabled_reason="Dead", forced_down=True)
    assert (one["disabled_reason"], two["disabled_reason"], conductor["status"]) == ("Firmware", "Dead", "enabled")
    converge("nova_service", services=[{"host": "c1", "status": "enabled"}, {"host": "c2", "status": "disabled"}])
    assert task("nova_service_info", service_name="nova-compute")["services"] == [one, two]
    assert (one["status"], two["disabled_reason"], two["forced_down"]) == ("enabled", "Dead", True)


def test_present_on_a_missing_service_only_warns(converge):
    result = converge("nova_service", host="c9")
    assert not result["changed"]
    assert "no service on c9" in result["warnings"][0]


def test_absent_deletes_the_named_services_or_all(converge, cloud):
    for host, binary in [("n1", "nova-conductor"), ("n1", "nova-scheduler"), ("n1", "nova-compute"), ("n10", "x")]:
        cloud.add_service(host, binary, state="down")
    converge("nova_service", host="n1", service_name="nova-scheduler", state="absent")
    assert binaries(cloud) == [("n1", "nova-compute"), ("n1", "nova-conductor"), ("n10", "x")]
    assert converge("nova_service", host="n1", state="absent")["leftover_providers"] == []
    assert binaries(cloud) == [("n10", "x")]


def test_a_service_that_is_up_needs_force(refused, converge, cloud):
    cloud.add_service("c0", state="down")
    cloud.add_service("c1")
    assert "nova-compute on c1 is up" in refused("nova_service", host=["c0", "c1"], state="absent")
    converge("nova_service", host=["c0", "c1"], state="absent", force=True)
    assert binaries(cloud) == []


@pytest.mark.parametrize("status", ["ACTIVE", "SOFT_DELETED"])
def test_instances_stop_a_deletion_even_when_forced(refused, cloud, status):
    cloud.add_service("c1")
    cloud.add_server("web", "c1", status)
    assert "1 instance(s). Drain it first: web" in refused("nova_service", host="c1", state="absent", force=True)


def test_a_conflict_is_neither_retried_nor_taken_for_gone(task, cloud):
    cloud.add_service("c1", state="down")
    cloud.fail("DELETE", 409)
    result = task("nova_service", host="c1", state="absent")
    assert (result["failed"], result["changed"], len(cloud.writes)) == (True, False, 1)
    assert "409: Injected fault" in result["msg"]


def test_a_down_cell_is_not_absence(refused, task, cloud):
    cloud.add_service("c1", state="down")
    cloud.down_cell_hosts.add("c1")
    assert "cell that is down" in refused("nova_service", host="c1", state="absent", force=True)
    assert "cell that is down" in refused("nova_service", host="c1", status="enabled")
    assert "cannot list" in task("nova_service", host="conductor1", state="absent")["warnings"][0]
    found = task("nova_service_info")
    assert (found["services"][0]["state"], len(found["warnings"])) == ("unknown", 1)


def test_a_leftover_provider_is_named_on_every_run(task, cloud):
    cloud.add_service("c1", state="down")
    cloud.add_service("c1.example.org")
    cloud.providers[cloud.nodes["c1.example.org"]]["name"] = "c1"
    provider = cloud.nodes["c1"]
    cloud.allocations["evacuated"] = {provider: {"resources": {"VCPU": 1}}}
    for changed in (True, False):
        result = task("nova_service", host="c1", state="absent")
        assert (result["failed"], result["changed"]) == (False, changed)
        assert result["leftover_providers"] == [{"name": "c1.example.org", "uuid": provider}]
        assert provider in result["warnings"][0]


def test_an_unanswered_placement_is_not_taken_for_clean(task, cloud):
    cloud.add_service("c1", state="down")
    cloud.fail("placement", 503)
    assert "Could not check" in task("nova_service", host="c1", state="absent")["warnings"][0]


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ({"host": "c1", "disabled_reason": "x"}, "needs status: disabled"),
        ({"host": "c1", "status": "disabled", "state": "absent"}, "do not go with"),
        ({"host": "c1", "status": "disabled", "service_name": "nova-conductor"}, "only nova-compute"),
        ({"services": [{"status": "disabled"}]}, "needs a host"),
        ({"services": [{"host": "c1", "status": "disabled"}, {"host": "c1", "status": "enabled"}]}, "2 times"),
    ],
)
def test_contradictions_are_refused(refused, cloud, args, said):
    cloud.add_service("c1")
    assert said in refused("nova_service", **args)


def test_retirement_clears_agents_and_only_the_dead_hosts_allocations(task, cloud):
    cloud.add_service("c1", state="down")
    cloud.add_service("c2")
    dead, live = cloud.nodes["c1"], cloud.nodes["c2"]
    cloud.providers["gpu"] = {"uuid": "gpu", "name": "c1_gpu", "parent_provider_uuid": dead}
    cloud.allocations["evacuated"] = dict.fromkeys((dead, "gpu", live), "resources")
    cloud.agents = {host: {"host": host, "binary": "neutron-openvswitch-agent"} for host in ("c1", "c2")}
    assert task("compute_retirement", host="c1")["done"] == ["delete neutron-openvswitch-agent on c1"]
    task("nova_service", host="c1", state="absent")
    cloud.add_aggregate("rack", hosts=["c1", "c2"])
    assert len(task("compute_retirement", host="c1")["done"]) == 3
    assert (list(cloud.agents), list(cloud.providers), cloud.layout()["rack"][1]) == (["c2"], [live], ["c2"])
    assert cloud.allocations == {"evacuated": {live: "resources"}}
    assert not task("compute_retirement", host="c1")["changed"]


def test_retirement_notices_an_agent_that_comes_back(task, cloud):
    cloud.before_request = lambda _line: cloud.agents.setdefault("1", {"host": "c1", "binary": "neutron-l3-agent"})
    assert "c1 came back" in task("compute_retirement", host="c1")["msg"]
