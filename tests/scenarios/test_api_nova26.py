"""System scope against Nova 26 as it comes, in the lab's Debian 12 cloud."""

import os

import pytest
from support import api_lab
from support.api_lab import PREFIX, check_lifecycle, compute_service, our_flavors, run_modules

ADMIN, HOST = "admin-d12", "compute-d12"


def playbook(lab, name, **options):
    return lab.playbook(name, "--inventory", os.environ["LAB_INVENTORY_D12"], **options)


@pytest.fixture(scope="module", autouse=True)
def deployed(lab):
    lab.up("services-d12", "controller-d12", HOST)
    playbook(lab, "deploy")
    assert lab.ssh("controller-d12", "dpkg-query -W nova-api").split()[1].startswith("2:26.")
    yield
    api_lab.tidy_up(ADMIN)


def test_system_scope(tmp_path):
    check_lifecycle(tmp_path, {"cloud": "system-d12"}, HOST, ADMIN)


def test_debian_12s_own_sdk(lab):
    flavor = {"name": PREFIX + "small", "ram": 64, "vcpus": 1, "is_public": False, "projects": ["admin"]}
    variables = {"overcloud_cloud": None, "nova_flavors": [flavor]}
    assert "-> controller-d12" in playbook(lab, "resources", variables=variables, limit=HOST).output
    assert list(our_flavors(ADMIN)) == [flavor["name"]]


def test_a_service_is_deleted_with_system_scope(lab, tmp_path):
    lab.ssh(HOST, "systemctl stop nova-compute")
    try:
        deletion = ("nova_service", {"host": HOST, "state": "absent", "force": True})
        (result,) = run_modules(tmp_path, {"cloud": "system-d12"}, deletion)
        assert (result["done"], result["leftover_providers"]) == ([f"delete nova-compute on {HOST}"], [])
        assert compute_service(HOST, ADMIN) is None
    finally:
        playbook(lab, "remove_compute", variables={"overcloud_remove": HOST})
        playbook(lab, "deploy", variables={"overcloud_rejoin": True})
    assert compute_service(HOST, ADMIN)["state"] == "up"
