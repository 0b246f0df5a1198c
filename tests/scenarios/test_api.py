"""The flavor, aggregate and service modules against the lab's Nova 31, with both kinds of scope."""

import pytest
from support import api_lab
from support.api_lab import COMPUTES, PREFIX, check_lifecycle, our_aggregates, our_flavors, run_modules

ADMIN, SYSTEM = {"cloud": "admin"}, {"cloud": "system"}
SMALL = {"name": PREFIX + "small", "ram": 64, "vcpus": 1}


@pytest.fixture(autouse=True)
def tidy():
    yield
    api_lab.tidy_up()


def test_project_scope(tmp_path):
    check_lifecycle(tmp_path, ADMIN, COMPUTES[0])


def test_system_scope_is_refused_openly_or_falls_back(tmp_path):
    *refused, fallen_back = run_modules(
        tmp_path,
        SYSTEM,
        ("nova_flavor_info", {}),
        ("nova_aggregate", {"name": "none", "state": "absent"}),
        ("nova_service_info", {}),
        ("nova_flavor", {**SMALL, "fallback_project": "admin"}),
    )
    for result in refused:
        assert ("system-scoped" in result["msg"], "fallback_project" in result["msg"]) == (True, True)
    assert "went on in project admin" in fallen_back["warnings"][0]
    assert list(our_flavors()) == [SMALL["name"]]


def test_system_scope_where_it_is_not_enforced(lab, tmp_path):
    lab.playbook("deploy", limit="controller1", variables={"controller_enforce_scope": False})
    try:
        check_lifecycle(tmp_path, SYSTEM, COMPUTES[0])
    finally:
        lab.playbook("deploy", limit="controller1")


def test_an_application_credential(lab, tmp_path):
    connection = lab.cloud()
    made = connection.identity.create_application_credential(connection.current_user_id, PREFIX + "credential")
    auth = {"auth_url": connection.auth["auth_url"], "application_credential_id": made.id}
    cloud = {"auth_type": "v3applicationcredential", "auth": {**auth, "application_credential_secret": made.secret}}
    try:
        run_modules(tmp_path, {"cloud": cloud}, ("nova_flavor", SMALL))
    finally:
        connection.identity.delete_application_credential(connection.current_user_id, made)
    assert list(our_flavors()) == [SMALL["name"]]


def test_nothing_is_destroyed_by_surprise(lab, tmp_path):
    host, bad_spec = COMPUTES[0], {"extra_specs": {"hw:cpu_policy": "odd"}}
    here = {"name": PREFIX + "a", "availability_zone": PREFIX + "az1", "hosts": [host]}
    there = {"name": PREFIX + "b", "availability_zone": PREFIX + "az2", "hosts": [host]}
    run_modules(tmp_path, ADMIN, ("nova_flavor", SMALL), ("nova_aggregate", here))
    flavor_id = our_flavors()[SMALL["name"]].id
    lab.boot_server(PREFIX + "guest", host=host)
    refusals = {
        "cannot change ram": ("nova_flavor", {**SMALL, "ram": 128}),
        "Validation failed": ("nova_flavor", {**SMALL, "ram": 128, "allow_replace": True, **bad_spec}),
        "create flavor": ("nova_flavor", {**SMALL, "name": PREFIX + "bare", **bad_spec}),
        "registered as c9": ("nova_aggregate", {**here, "hosts": [host, "c9"]}),
        f"zone of {host} would change": ("nova_aggregate", {"aggregates": [there, {**here, "hosts": []}]}),
        "is up": ("nova_service", {"host": COMPUTES[1], "state": "absent"}),
        "1 instance(s)": ("nova_service", {"host": host, "state": "absent", "force": True}),
    }
    for said, result in zip(refusals, run_modules(tmp_path, ADMIN, *refusals.values()), strict=True):
        assert (said in result["msg"], result["changed"]) == (True, False), result
    assert [(flavor.id, flavor.ram) for flavor in our_flavors().values()] == [(flavor_id, 64)]
    assert not [flavor for flavor in lab.cloud().compute.flavors() if "spare" in flavor.name]
    assert our_aggregates() == {here["name"]: (here["availability_zone"], [host])}

    next_door = {**there, "availability_zone": here["availability_zone"]}
    run_modules(tmp_path, ADMIN, ("nova_aggregate", {"aggregates": [{**here, "state": "absent"}, next_door]}))
    assert our_aggregates() == {there["name"]: (here["availability_zone"], [host])}


def test_1200_flavors(lab, tmp_path):
    flavors = [{**SMALL, "name": f"{PREFIX}{number}", "id": f"{PREFIX}{number:04}"} for number in range(1200)]
    edited = [*flavors[:-1], {**flavors[-1], "extra_specs": {"page": "2"}}]
    results = run_modules(tmp_path, ADMIN, *(("nova_flavor", {"flavors": each}) for each in (flavors, flavors, edited)))
    assert [len(result["done"]) for result in results] == [1200, 0, 1]
    found = our_flavors()
    assert (len(found), found[f"{PREFIX}1199"].extra_specs) == (1200, {"page": "2"})

    others = {flavor.name for flavor in lab.cloud().compute.flavors()} - set(found)
    kept = [flavors[0], *({"name": name} for name in others)]
    (purged,) = run_modules(tmp_path, ADMIN, ("nova_flavor", {"flavors": kept, "purge": True}))
    assert len(purged["done"]) == 1199
    assert {flavor.name for flavor in lab.cloud().compute.flavors()} == {flavors[0]["name"], *others}


def test_the_resources_playbook_with_the_controllers_own_credentials(lab):
    variables = {
        "overcloud_cloud": None,
        "nova_flavors": [SMALL],
        "nova_aggregates": [{"name": PREFIX + "rack", "hosts": COMPUTES}],
        "nova_absent_services": ["long-gone"],
    }
    first = lab.playbook("resources", variables=variables, limit=COMPUTES[0])
    assert ("[keystone_authtoken]" in first.output, "-> controller1" in first.output) == (True, True)
    assert list(our_flavors()) == [SMALL["name"]]
    assert our_aggregates() == {PREFIX + "rack": (None, sorted(COMPUTES))}
    assert lab.playbook("resources", variables=variables).changed == 0
