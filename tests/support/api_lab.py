"""What the scenarios of the API modules share. They expect their compute hosts to be empty and in no aggregate."""

import os

from support import lab
from support.playbook import run_tasks

COMPUTES = os.environ.get("LAB_COMPUTES", "compute1,compute2").split(",")
PREFIX = "api-test-"


def run_modules(directory, credentials, /, *calls):
    """Run (module, arguments) pairs in one play, and return their results, failed or not."""
    tasks = [
        {f"overcloud.fleet.{module}": {**credentials, **arguments}, "register": f"r{number}", "ignore_errors": True}
        for number, (module, arguments) in enumerate(calls)
    ]
    run = run_tasks(directory, tasks, "--diff")
    assert run.returncode == 0, run.output
    return list(run.registered.values())


def read(path, cloud="admin"):
    """Ask Nova directly, so that the modules are not their own witness."""
    response = lab.cloud(cloud).compute.get(path, microversion=lab.MICROVERSION)
    assert response.ok, response.text
    return response.json()


def our_flavors(cloud="admin"):
    return {flavor.name: flavor for flavor in lab.cloud(cloud).compute.flavors() if flavor.name.startswith(PREFIX)}


def our_aggregates(cloud="admin"):
    found = read("/os-aggregates", cloud)["aggregates"]
    return {a["name"]: (a["availability_zone"], sorted(a["hosts"])) for a in found if a["name"].startswith(PREFIX)}


def compute_service(host, cloud="admin"):
    return next(iter(read(f"/os-services?binary=nova-compute&host={host}", cloud)["services"]), None)


def tidy_up(cloud="admin"):
    compute = lab.cloud(cloud).compute
    for server in compute.servers(name=f"^{PREFIX}"):
        compute.delete_server(server)
    # Until its record is gone, a server pins its host to a zone.
    lab.wait_until(lambda: not list(compute.servers(name=f"^{PREFIX}")), "the servers to go")
    for flavor in our_flavors(cloud).values():
        compute.delete_flavor(flavor)
    for aggregate in compute.aggregates():
        if aggregate.name.startswith(PREFIX):
            for host in aggregate.hosts:
                compute.remove_host_from_aggregate(aggregate, host)
            compute.delete_aggregate(aggregate)


def check_lifecycle(directory, credentials, host, admin="admin"):
    """Every kind of write that the modules make, each followed by a run that must change nothing."""
    gpu, rack1, rack2 = (PREFIX + name for name in ("gpu", "rack1", "rack2"))
    project = lab.cloud(admin).identity.find_project("service").id
    flavor = {"name": gpu, "id": gpu, "ram": 2048, "vcpus": 2, "disk": 1, "ephemeral": 1, "swap": 0, "rxtx_factor": 1.1}
    specs = {"hw:cpu_policy": "dedicated", "a b": 1}
    private = {"is_public": False, "projects": ["admin", project], "description": "Größer", "extra_specs": specs}
    first = {"name": rack1, "availability_zone": PREFIX + "az1", "metadata": {"ssd": True}}
    second = {"name": rack2, "availability_zone": PREFIX + "az2", "hosts": [host]}

    def converge(*calls):
        results = run_modules(directory, credentials, *(call for call in calls for _ in range(2)))
        assert [(r.get("msg"), r["changed"]) for r in results] == [(None, True), (None, False)] * len(calls)

    converge(
        ("nova_flavor", {**flavor, **private}),
        ("nova_flavor", {"name": gpu, "projects": ["service"], "extra_specs": {"a b": None}, "description": "New"}),
        ("nova_flavor", {"name": gpu, "ram": 4096, "allow_replace": True}),
        ("nova_aggregate", {**first, "hosts": [host, "unregistered"], "filter_hosts": True}),
        ("nova_aggregate", {"aggregates": [second, {**first, "hosts": [], "metadata": {}}]}),
        ("nova_aggregate", {"name": rack2, "availability_zone": PREFIX + "az3"}),
        ("nova_service", {"host": host, "status": "disabled", "disabled_reason": "Testing", "forced_down": True}),
    )
    found, service = read(f"/flavors/{gpu}", admin)["flavor"], compute_service(host, admin)
    assert (found["ram"], found["description"], found["extra_specs"]) == (4096, "New", {"hw:cpu_policy": "dedicated"})
    assert [grant["tenant_id"] for grant in read(f"/flavors/{gpu}/os-flavor-access", admin)["flavor_access"]] == [
        project
    ]
    assert our_aggregates(admin) == {rack1: (PREFIX + "az1", []), rack2: (PREFIX + "az3", [host])}
    assert (service["status"], service["disabled_reason"], service["state"]) == ("disabled", "Testing", "down")

    flavors, aggregates, services = run_modules(
        directory,
        credentials,
        ("nova_flavor_info", {"name": gpu}),
        ("nova_aggregate_info", {"host": host}),
        ("nova_service_info", {"host": host}),
    )
    assert flavors["flavors"][0]["projects"] == [project]
    assert [aggregate["name"] for aggregate in aggregates["aggregates"]] == [rack2]
    assert [found["id"] for found in services["services"]] == [service["id"]]

    converge(
        ("nova_service", {"host": host, "status": "enabled", "forced_down": False}),
        ("nova_aggregate", {"aggregates": [{"name": rack1}, {"name": rack2}], "state": "absent"}),
        ("nova_flavor", {"name": gpu, "state": "absent"}),
    )
    assert (our_flavors(admin), our_aggregates(admin), compute_service(host, admin)["status"]) == ({}, {}, "enabled")
