import pytest
from support.fake_nova import HOST, TASK


@pytest.fixture(autouse=True)
def service(cloud):
    cloud.add_service("c2")
    return cloud.add_service("c1")


def places(cloud):
    return {server["name"]: (server[HOST], server["status"]) for server in cloud.servers.values()}


def test_running_servers_move_live_and_stopped_ones_cold(converge, cloud, service):
    for status in ("ACTIVE", "PAUSED", "SHUTOFF"):
        cloud.add_server(status, "c1", status)
    result = converge("nova_drain", host="c1", disabled_reason="Fan")
    assert places(cloud) == {status: ("c2", status) for status in ("ACTIVE", "PAUSED", "SHUTOFF")}
    assert [moved["method"] for moved in result["moved"]] == ["live migration", "live migration", "cold migration"]
    assert (result["empty"], service["status"], service["disabled_reason"]) == (True, "disabled", "Fan")
    assert cloud.writes[0].startswith("PUT /os-services")


def test_a_bounded_number_move_at_once(task, cloud):
    cloud.page_size = 5
    for number in range(12):
        cloud.add_server(f"s{number}", "c1", polls=8)
    assert len(task("nova_drain", host="c1", max_parallel=3)["moved"]) == 12
    assert 1 < cloud.most_moving <= 3


def test_each_server_that_cannot_move_is_named_and_holds_up_no_other(task, cloud):
    cloud.add_server("big", "c1", fails="No valid host was found.")
    cloud.add_server("asleep", "c1", "SUSPENDED")
    cloud.add_server("binned", "c1", "SOFT_DELETED")
    cloud.add_server("web", "c1")
    result = task("nova_drain", host="c1")
    assert (result["failed"], result["empty"], places(cloud)["web"]) == (True, False, ("c2", "ACTIVE"))
    assert {server["name"]: server["reason"] for server in result["stuck"]} == {
        "big": "its live migration failed: No valid host was found.",
        "asleep": "Nova cannot move a server that is SUSPENDED. Resume it first.",
        "binned": "Nova cannot move a server that is SOFT_DELETED. Restore it, or force its deletion.",
    }
    assert all(server["id"] in result["msg"] for server in result["stuck"])


def test_an_overdue_move_keeps_its_place(task, cloud):
    cloud.add_server("slow", "c1", polls=10**6)
    cloud.add_server("next", "c1")
    slow, untried = task("nova_drain", host="c1", max_parallel=1, migration_timeout=1)["stuck"]
    assert ("still migrating" in slow["reason"], "not tried" in untried["reason"]) == (True, True)


def test_evacuation_needs_both_the_request_and_a_host_that_is_down(task, cloud, service):
    server = cloud.add_server("web", "c1")
    assert task("nova_drain", host="c1", evacuate=True, check=True)["moved"][0]["method"] == "live migration"
    service["state"] = "down"
    assert "set evacuate" in task("nova_drain", host="c1")["msg"]
    assert server[HOST] == "c1"
    assert task("nova_drain", host="c1", evacuate=True)["moved"][0]["method"] == "evacuation"
    assert server[HOST] == "c2"


def test_an_interrupted_drain_is_finished(task, cloud):
    unconfirmed, moving = cloud.add_server("cold", "c2", "VERIFY_RESIZE"), cloud.add_server("live", "c1")
    unconfirmed["migration"] = cloud.add_migration(unconfirmed, "migration", "finished", "c1", "c2")
    moving.update(
        {TASK: "migrating", "migration": cloud.add_migration(moving, "live-migration", "running", "c1", "c2")}
    )
    assert task("nova_drain", host="c1")["empty"]
    assert places(cloud) == {"cold": ("c2", "SHUTOFF"), "live": ("c2", "ACTIVE")}


def test_an_owners_resize_is_not_confirmed_and_the_host_is_not_empty(task, cloud):
    server = cloud.add_server("theirs", "c2", "VERIFY_RESIZE")
    cloud.add_migration(server, "resize", "finished", "c1", "c2")
    assert f"resize of server {server['id']} from c1 to c2 is unconfirmed" in task("nova_drain", host="c1")["msg"]
    assert server["status"] == "VERIFY_RESIZE"


def test_a_server_that_arrives_meanwhile_is_moved_too(task, cloud):
    cloud.add_server("first", "c1")
    cloud.before_request = lambda line: "/action" in line and len(cloud.servers) < 2 and cloud.add_server("late", "c1")
    assert [server["name"] for server in task("nova_drain", host="c1")["moved"]] == ["first", "late"]


def test_only_the_listed_servers_move(task, cloud):
    cloud.add_server("stays", "c1")
    result = task("nova_drain", host="c1", servers=[cloud.add_server("goes", "c1")["id"]])
    assert (result["failed"], result["empty"]) == (False, False)
    assert places(cloud) == {"stays": ("c1", "ACTIVE"), "goes": ("c2", "ACTIVE")}


def test_an_empty_list_from_a_down_cell_proves_nothing(task, refused, cloud):
    assert "registered as c9" in refused("nova_drain", host="c9")
    cloud.add_server("hidden", "c1")
    cloud.before_request = lambda line: "servers" in line and cloud.down_cell_hosts.add("c1")
    assert "cell that is down" in task("nova_drain", host="c1")["msg"]
    assert "cell that is down" in refused("nova_drain", host="c1")
