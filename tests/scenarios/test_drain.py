"""Draining and removing real compute hosts, alive and dead."""

import os
import shutil
import uuid
from pathlib import Path

import pytest
from support import api_lab
from support.api_lab import COMPUTES, PREFIX, compute_service, our_aggregates, run_modules

FIRST, SECOND = COMPUTES[:2]
NODES = f"controller1,{FIRST},{SECOND}"
ZONE = PREFIX + "zone"
CLOUD = {"overcloud_cloud": "admin"}


@pytest.fixture(scope="module")
def guests(lab, tmp_path_factory):
    """A running and a stopped server on the first host, in a zone that keeps them on these two hosts."""
    join_zone(tmp_path_factory.mktemp("zone"), FIRST, SECOND)
    try:
        running, stopped = (lab.boot_server(PREFIX + name, FIRST, availability_zone=ZONE) for name in ("on", "off"))
        lab.cloud().compute.stop_server(stopped)
        lab.wait_until(lambda: place(lab, stopped) == (FIRST, "SHUTOFF"), "the server to stop")
        yield running, stopped
    finally:
        api_lab.tidy_up()
        # Brings back the hosts entries that the removals deleted.
        lab.playbook("deploy", limit=NODES)


def join_zone(directory, *hosts):
    arguments = {"name": ZONE, "availability_zone": ZONE, "hosts": hosts, "purge_hosts": False}
    (result,) = run_modules(directory, {"cloud": "admin"}, ("nova_aggregate", arguments))
    assert not result["failed"], result


def place(lab, server):
    current = lab.cloud().compute.get_server(server.id)
    return current.compute_host, current.status


def providers(lab, host):
    return lab.cloud().placement.get(f"/resource_providers?name={host}").json()["resource_providers"]


def traces(lab, host):
    """Where the cloud still names a host."""
    found = {
        "service": compute_service(host),
        "agent": list(lab.cloud().network.agents(host=host)),
        "aggregate": host in our_aggregates()[ZONE][1],
        "provider": providers(lab, host),
        "hosts entry": host in lab.ssh("controller1", "cat /etc/hosts").split(),
    }
    return {kind for kind, present in found.items() if present}


def remove(lab, host, *arguments, check=True, **variables):
    variables = {**CLOUD, "overcloud_remove": host, **variables}
    return lab.playbook("remove_compute", *arguments, variables=variables, limit=NODES, check=check)


def rejoin(lab, host):
    lab.playbook("deploy", limit=host, variables={"overcloud_rejoin": True})
    assert (compute_service(host)["status"], compute_service(host)["state"]) == ("enabled", "up")


def test_with_nowhere_to_go_each_server_is_named(lab, guests):
    both = f"{FIRST},{SECOND}"
    try:
        result = lab.playbook("drain", variables={**CLOUD, "overcloud_drain": both}, check=False)
        assert result.rc != 0
        for server, method in zip(guests, ("live", "cold"), strict=True):
            assert f"({server.id}): its {method} migration failed: No valid host" in result.output
        assert [place(lab, server) for server in guests] == [(FIRST, "ACTIVE"), (FIRST, "SHUTOFF")]
        lab.playbook("deploy", limit=SECOND)
        assert compute_service(SECOND)["status"] == "disabled"
    finally:
        lab.playbook("drain", variables={**CLOUD, "overcloud_undrain": both})
    assert [compute_service(host)["status"] for host in (FIRST, SECOND)] == ["enabled"] * 2


def test_a_host_is_drained_removed_and_joins_again(lab, guests, tmp_path):
    running, stopped = guests
    disk = f"/var/lib/nova/instances/{stopped.id}/disk"
    lab.ssh(FIRST, f"qemu-io -c 'write -P 90 64k 4k' {disk}")
    before = traces(lab, FIRST)
    assert before >= {"service", "agent", "aggregate", "provider"}

    assert remove(lab, FIRST, "--check").changed > 0
    assert (traces(lab, FIRST), compute_service(FIRST)["status"]) == (before, "enabled")
    assert lab.ssh(FIRST, "systemctl is-active nova-compute; ls /var/lib/overcloud/removed", check=False) == "active\n"

    remove(lab, FIRST)
    assert [place(lab, server) for server in guests] == [(SECOND, "ACTIVE"), (SECOND, "SHUTOFF")]
    assert lab.guest_pid(SECOND, running)
    lab.ssh(SECOND, f"qemu-io -r -c 'read -P 90 64k 4k' {disk}")
    assert traces(lab, FIRST) == set()
    assert remove(lab, FIRST).changed == 0

    lab.playbook("deploy", limit=FIRST)
    assert lab.ssh(FIRST, "systemctl is-active nova-compute", check=False).strip() != "active"
    assert compute_service(FIRST) is None

    rejoin(lab, FIRST)
    join_zone(tmp_path, FIRST)
    assert place(lab, lab.boot_server(PREFIX + "new", FIRST, availability_zone=ZONE)) == (FIRST, "ACTIVE")


def test_a_dead_host_is_evacuated_only_when_asked_and_leaves_no_provider(lab, guests, tmp_path):
    dead = place(lab, guests[0])[0]
    (survivor,) = {FIRST, SECOND} - {dead}
    provider = providers(lab, dead)[0]["uuid"]
    stray = {"allocations": {provider: {"resources": {"VCPU": 1}}}, "project_id": "gone", "user_id": "gone"}
    assert lab.cloud().placement.put(f"/allocations/{uuid.uuid4()}", json=stray, microversion="1.12").ok
    # The lab's inventory drops a node that is not up; a site's does not.
    inventory = Path(os.environ["ANSIBLE_INVENTORY"])
    shutil.copy(inventory, tmp_path / "hosts.json")
    shutil.copytree(inventory.with_name("group_vars"), tmp_path / "group_vars")
    removal = (lab, dead, "--inventory", tmp_path / "hosts.json")

    lab.down(dead)
    try:
        run_modules(tmp_path, {"cloud": "admin"}, ("nova_service", {"host": dead, "forced_down": True}))
        refused = remove(*removal, check=False)
        assert "it can only be evacuated" in refused.output, refused.output
        assert {place(lab, server)[0] for server in guests} == {dead}

        result = remove(*removal, overcloud_evacuate=True)
        assert f"resource provider {dead} ({provider})" in result.output
        assert [place(lab, server) for server in guests] == [(survivor, "ACTIVE"), (survivor, "SHUTOFF")]
        assert traces(lab, dead) == set()
    finally:
        lab.up(dead)
        rejoin(lab, dead)
