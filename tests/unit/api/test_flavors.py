import copy

import pytest
from support.fake_nova import PUBLIC

BLUE, GREEN = "b" * 32, "c" * 32
SMALL = {"name": "small", "ram": 512, "vcpus": 1}


@pytest.fixture
def private(cloud):
    specs = {"hw:cpu_policy": "dedicated"}
    return cloud.add_flavor("m1.a", id="42", ram=2048, extra_specs=specs, projects=[BLUE], description="Kept")


def test_every_field_is_created_and_reads_back_as_an_entry(converge, task):
    wanted = {
        **{"name": "größe 1", "id": "g 1", "ram": 4096, "vcpus": 2, "disk": 20, "ephemeral": 5, "swap": 256},
        **{"rxtx_factor": 1.5, "is_public": False, "description": "Two cores", "extra_specs": {"a b:c": "d"}},
    }
    converge("nova_flavor", **wanted, projects=["blue", GREEN])
    found = task("nova_flavor_info", name="g 1")["flavors"]
    assert found == [{**wanted, "projects": [BLUE, GREEN]}]
    assert not converge("nova_flavor", flavors=found)["changed"]


def test_what_is_not_mentioned_is_left_alone(converge, cloud, private):
    result = converge("nova_flavor", name="m1.a", extra_specs={"ssd": True, "weight": 3})
    assert private["extra_specs"] == {"hw:cpu_policy": "dedicated", "ssd": "true", "weight": "3"}
    assert (cloud.writes, cloud.access["42"]) == (["POST /flavors/42/os-extra_specs"], {BLUE})
    assert result["diff"]["before"]["m1.a"]["extra_specs"] == {"hw:cpu_policy": "dedicated"}


def test_specs_description_and_access_are_removed_when_asked(converge, cloud, private):
    private["extra_specs"].update({"a b": "1", "keep": "1"})
    converge("nova_flavor", name="m1.a", extra_specs={"a b": None}, description="", projects="green, admin")
    assert (private["description"], cloud.access["42"]) == (None, {GREEN, "a" * 32})
    assert set(private["extra_specs"]) == {"hw:cpu_policy", "keep"}
    converge("nova_flavor", name="m1.a", extra_specs={"keep": 1}, purge_extra_specs=True)
    converge("nova_flavor", name="m1.a", projects=["blue"], purge_projects=False)
    assert (private["extra_specs"], len(cloud.access["42"])) == ({"keep": "1"}, 3)


def test_other_spellings_of_the_same_value_are_no_change(converge, cloud):
    cloud.add_flavor("small", swap="", rxtx_factor=1.10000002, extra_specs={"ssd": "True", "n": "4"})
    same = {"swap": 0, "rxtx_factor": 1.1, "id": "auto", "is_public": "yes", "extra_specs": {"ssd": True, "n": 4}}
    assert not converge("nova_flavor", name="small", ram="512", description="", **same)["changed"]
    assert cloud.writes == []


@pytest.mark.parametrize(
    ("field", "value"),
    {
        "ram": 4096,
        "vcpus": 2,
        "disk": 1,
        "ephemeral": 1,
        "swap": 1,
        "rxtx_factor": 2,
        "is_public": True,
        "id": "7",
    }.items(),
)
def test_a_fixed_field_is_refused_by_name(refused, private, field, value):
    message = refused("nova_flavor", name="m1.a", **{field: value})
    assert f"cannot change {field} (" in message
    assert "allow_replace" in message


@pytest.mark.parametrize("entry", [{"name": "M1.A"}, {"name": "other", "id": "42"}])
def test_a_rename_is_a_replacement(refused, converge, cloud, private, entry):
    assert "cannot change name" in refused("nova_flavor", **entry)
    converge("nova_flavor", **entry, allow_replace=True)
    assert list(cloud.flavors.values()) == [{**private, "name": entry["name"]}]


def test_a_replacement_keeps_id_specs_and_access(converge, cloud, private):
    private["extra_specs"]["hw:cpu_policy"] = "from before Nova checked it"
    converge("nova_flavor", name="m1.a", ram=4096, allow_replace=True)
    assert (cloud.flavors, cloud.access["42"]) == ({"42": {**private, "ram": 4096}}, {BLUE})


def test_a_replacement_with_a_bad_spec_never_touches_the_old_flavor(task, cloud, private):
    result = task("nova_flavor", name="m1.a", ram=4096, extra_specs={"hw:cpu_policy": "odd"}, allow_replace=True)
    assert "hw:cpu_policy" in result["msg"]
    assert list(cloud.flavors.values()) == [private]
    assert "DELETE /flavors/42" not in cloud.writes


@pytest.mark.parametrize("request_", [("POST /flavors$", 1), ("POST /flavors/42/action", 0)])
def test_a_failed_replacement_puts_the_old_flavor_back(task, cloud, private, request_):
    before = copy.deepcopy(cloud.flavors)
    cloud.fail(request_[0], 500, times=1, skip=request_[1])
    result = task("nova_flavor", name="m1.a", ram=4096, allow_replace=True)
    assert "The old flavor was put back" in result["msg"]
    assert (cloud.flavors, cloud.access["42"]) == (before, {BLUE})


@pytest.mark.parametrize("applied", [False, True])
@pytest.mark.parametrize("writes_before_outage", range(9))
def test_a_replacement_cut_off_anywhere_is_finished(task, converge, cloud, private, writes_before_outage, applied):
    wanted = {"name": "m1.a", "ram": 4096, "allow_replace": True}
    any_write = "(POST|PUT|DELETE) /flavors"
    cloud.fail(any_write, 503, times=1, skip=writes_before_outage, applied=applied)
    cloud.fail(any_write, 503, skip=writes_before_outage)
    assert task("nova_flavor", **wanted)["failed"]
    cloud.faults.clear()
    converge("nova_flavor", **wanted)
    assert (cloud.flavors, cloud.access["42"]) == ({"42": {**private, "ram": 4096}}, {BLUE})


def test_a_rejected_spec_leaves_no_bare_flavor_and_purges_nothing(task, cloud, private):
    result = task("nova_flavor", flavors=[{**SMALL, "extra_specs": {"hw:cpu_policy": "odd"}}], purge=True)
    assert "Validation failed" in result["msg"]
    assert result["not_done"] == ["create flavor small", "delete flavor m1.a"]
    assert list(cloud.flavors) == ["42"]


def test_the_whole_list_is_checked_first(refused, private):
    message = refused(
        "nova_flavor",
        flavors=[
            SMALL,
            {"name": "a", "ram": 0, "id": "a/b"},
            {"name": " b", "extra_specs": {"k=": "v", "list": [1]}},
            {"name": "SMALL"},
            {"ram": 1},
        ],
    )
    for part in ("ram must be", "id must be", "no space at either end", "'k='", "not a list", "2 times", "5: name is"):
        assert part in message
    wrong = [{"name": "a"}, {**SMALL, "projects": ["blue"]}, {"name": "m1.a", "projects": ["red"]}]
    message = refused("nova_flavor", flavors=wrong)
    for part in ("needs ram and vcpus", "is_public: false", "no project red"):
        assert part in message


def test_unclear_requests_are_refused(refused, cloud, private):
    cloud.add_flavor("small")
    cloud.projects["d" * 32] = "blue"
    assert "belongs to flavor m1.a" in refused("nova_flavor", name="small", id="42", allow_replace=True)
    assert "not deleted" in refused("nova_flavor", name="m1.a", id="43", state="absent")
    assert "Several domains" in refused("nova_flavor", name="m1.a", projects=["blue"])
    assert "needs a list" in refused("nova_flavor", name="small", purge=True)
    assert "every flavor" in refused("nova_flavor", flavors=[], purge=True)
    assert "ram belongs inside" in refused("nova_flavor", flavors=[SMALL], ram=1)


def test_only_purge_removes_unlisted_flavors(converge, cloud, private):
    converge("nova_flavor", flavors=[SMALL])
    assert cloud.flavor("m1.a")
    assert list(converge("nova_flavor", flavors=[SMALL], purge=True)["diff"]["before"]) == ["m1.a"]
    assert [flavor["name"] for flavor in cloud.flavors.values()] == ["small"]


def test_a_deleted_flavor_frees_its_id_in_the_same_task(converge, cloud, private):
    converge("nova_flavor", flavors=[{**SMALL, "id": "42"}, {"name": "m1.a", "state": "absent"}])
    assert (cloud.flavors["42"]["name"], cloud.flavors["42"][PUBLIC]) == ("small", True)


def test_a_failure_midway_is_accounted_for_and_finished_later(task, converge, cloud):
    flavors = [{**SMALL, "name": f"f{number}"} for number in range(20)]
    cloud.fail("POST /flavors$", 503, skip=7)
    result = task("nova_flavor", flavors=flavors)
    assert (result["failed"], result["changed"], len(result["not_done"])) == (True, True, 13)
    assert set(result["done"]) == {f"create flavor {flavor['name']}" for flavor in cloud.flavors.values()}
    cloud.faults.clear()
    assert converge("nova_flavor", flavors=flavors)["done"] == result["not_done"]


def test_more_than_a_page_of_flavors(task, cloud):
    for number in range(1200):
        cloud.add_flavor(f"f{number}", id=str(number))
    flavors = [{**SMALL, "name": f"f{number}"} for number in range(1199)]
    flavors[1100]["description"] = "On the second page"
    result = task("nova_flavor", flavors=flavors, purge=True)
    assert result["done"] == ["set the description of flavor f1100", "delete flavor f1199"]
    assert cloud.requests.count("GET /flavors/detail") == 2
    assert len(cloud.requests) == 7
