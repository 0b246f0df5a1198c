import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

HOSTS = ["c1", "c2", "c3"]


@pytest.fixture(autouse=True)
def computes(cloud):
    for host in HOSTS:
        cloud.add_service(host)


def test_create_and_read_back(converge, task):
    wanted = {"name": "rack1", "availability_zone": "az1", "hosts": ["c1", "c2"]}
    converge("nova_aggregate", aggregates=[{**wanted, "metadata": {"ssd": True}}, {"name": "empty"}])
    (found,) = task("nova_aggregate_info", host="c2")["aggregates"]
    assert found.items() >= {**wanted, "metadata": {"ssd": "true"}}.items()


def test_exact_additive_and_unmentioned(converge, cloud):
    rack = cloud.add_aggregate("rack", "az1", ["c1"], old="1")
    assert not converge("nova_aggregate", name="rack")["changed"]
    converge("nova_aggregate", name="rack", hosts=["c2"], metadata={"a": 1}, purge_hosts=False, purge_metadata=False)
    assert (sorted(rack["hosts"]), set(rack["metadata"])) == (["c1", "c2"], {"availability_zone", "old", "a"})
    converge("nova_aggregate", name="rack", hosts="c2, c3", metadata={"b": 2})
    assert (sorted(rack["hosts"]), rack["metadata"]) == (["c2", "c3"], {"availability_zone": "az1", "b": "2"})


def test_an_unregistered_host_fails_unless_filtered(refused, converge, cloud):
    assert "registered as c9" in refused("nova_aggregate", name="rack", hosts=["c1", "c9"])
    result = converge("nova_aggregate", name="rack", hosts=["c1", "c9"], filter_hosts=True)
    assert cloud.layout() == {"rack": (None, ["c1"])}
    assert "skipped c9" in result["warnings"][0]


def test_a_host_in_a_down_cell_is_not_taken_for_unregistered(refused, cloud):
    cloud.down_cell_hosts.add("c1")
    assert "cell that is down" in refused("nova_aggregate", name="rack", hosts=["c1"], filter_hosts=True)


@pytest.mark.parametrize(("members", "changed"), [(None, True), (["c2", "c1"], False)])
def test_null_and_unsorted_members(converge, cloud, members, changed):
    cloud.add_aggregate("rack", hosts=members)
    assert converge("nova_aggregate", name="rack", hosts=["c1", "c2"])["changed"] is changed
    assert cloud.layout() == {"rack": (None, ["c1", "c2"])}


def test_absent_empties_it_first(converge, cloud):
    cloud.add_aggregate("rack", "az1", ["c1", "c2"])
    converge("nova_aggregate", name="rack", state="absent")
    assert cloud.layout() == {}


MOVE = [{"name": "b", "availability_zone": "az2", "hosts": ["c1"]}, {"name": "a", "hosts": []}]


@pytest.mark.parametrize("nova_checks", [True, False])
def test_a_host_with_instances_keeps_its_zone(refused, cloud, nova_checks):
    cloud.guards_zones = nova_checks
    cloud.add_aggregate("a", "az1", ["c1"])
    cloud.add_server("web", "c1")
    message = refused("nova_aggregate", aggregates=MOVE)
    assert "availability zone of c1 would change from az1 to az2, but the host has 1 instance(s)" in message


def test_a_host_with_instances_moves_within_its_zone(converge, cloud):
    cloud.add_aggregate("a", "az2", ["c1"])
    cloud.add_server("web", "c1")
    converge("nova_aggregate", aggregates=MOVE[::-1])
    assert cloud.layout() == {"a": ("az2", []), "b": ("az2", ["c1"])}


def test_a_move_that_nova_refuses_midway_is_undone(task, cloud):
    cloud.add_aggregate("a", "az1", ["c1"])
    cloud.fail("POST /os-aggregates/2/action", 409)
    result = task("nova_aggregate", aggregates=MOVE)
    assert "add c1 to aggregate b: Nova answered POST /os-aggregates/2/action with 409: Injected" in result["msg"]
    assert cloud.layout()["a"] == ("az1", ["c1"])


def test_impossible_requests_are_refused(refused, cloud):
    cloud.add_aggregate("a", "az1", ["c1"])
    assert "az1 (aggregate a), az2 (aggregate b)" in refused("nova_aggregate", **MOVE[0])
    assert "cannot unset" in refused("nova_aggregate", name="a", availability_zone="")
    assert "colon" in refused("nova_aggregate", name="a", availability_zone="x:y")
    assert "differ" in refused("nova_aggregate", name="a", availability_zone="x", metadata={"availability_zone": "y"})
    assert "ignores case" in refused("nova_aggregate", name="A")


@st.composite
def layouts(draw, zoned=()):
    """Aggregates in which no host is in two zones."""
    homes = {host: draw(st.sampled_from(["az1", "az2"])) for host in HOSTS}
    layout = {}
    for name in draw(st.sets(st.sampled_from("abcd"), min_size=2)):
        zone = draw(st.sampled_from(["az1", "az2"] + ([] if name in zoned else [None])))
        layout[name] = zone, [host for host in HOSTS if zone in (None, homes[host]) and draw(st.integers(0, 3))]
    return layout


@settings(max_examples=120, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_any_layout_becomes_any_other(task, cloud, data):
    before = data.draw(layouts())
    after = data.draw(layouts(zoned=[name for name, (zone, _hosts) in before.items() if zone]))
    cloud.aggregates.clear()
    for name, (zone, hosts) in before.items():
        cloud.add_aggregate(name, zone, hosts)
    entries = [{"name": name, "availability_zone": zone, "hosts": hosts} for name, (zone, hosts) in after.items()]
    entries += [{"name": name, "state": "absent"} for name in before.keys() - after.keys()]
    result = task("nova_aggregate", aggregates=entries)
    assert (result.get("msg"), cloud.layout(), result["changed"]) == (None, after, before != after)
