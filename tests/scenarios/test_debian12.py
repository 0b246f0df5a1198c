"""The lab's second cloud: Nova 26 and Python 3.11 on Debian 12."""

import json
import os

import pytest
from support import nodes

CLOUD, CONTROLLER, COMPUTE = "admin-d12", "controller-d12", "compute-d12"
NODES = ("services-d12", CONTROLLER, COMPUTE)


def playbook(lab, name, *arguments, **options):
    return lab.playbook(name, "--inventory", os.environ["LAB_INVENTORY_D12"], *arguments, **options)


@pytest.fixture(scope="module", autouse=True)
def deployed(lab):
    lab.up(*NODES)
    try:
        playbook(lab, "deploy")
        yield
    finally:
        lab.down(*NODES)


@pytest.fixture(scope="module")
def guest(lab):
    return lab.boot_server("debian12", host=COMPUTE, cloud=CLOUD)


@pytest.fixture
def call(lab, tmp_path):
    def call(module, **arguments):
        """Runs one module on the compute node, and returns its result."""
        result = tmp_path / "result.json"
        keep = {"content": "{{ result | to_json }}", "dest": str(result), "mode": "0600"}
        tasks = [
            {f"overcloud.fleet.{module}": arguments, "register": "result", "ignore_errors": True},
            {"ansible.builtin.copy": keep, "delegate_to": "localhost"},
        ]
        (tmp_path / "play.json").write_text(json.dumps([{"hosts": COMPUTE, "gather_facts": False, "tasks": tasks}]))
        playbook(lab, tmp_path / "play.json")
        return json.loads(result.read_text())

    return call


def test_a_guest_boots_on_nova_26(lab, guest):
    for node in (CONTROLLER, COMPUTE):
        assert lab.ssh(node, "dpkg-query -W python3-nova").split()[1].startswith("2:26.")
    assert (guest.status, guest.compute_host) == ("ACTIVE", COMPUTE)
    assert lab.guest_pid(COMPUTE, guest)


def test_a_second_run_changes_nothing(lab, guest):
    def running():
        return lab.guest_pid(COMPUTE, guest), nodes.invocations(CONTROLLER), nodes.invocations(COMPUTE)

    before = running()
    second = playbook(lab, "deploy")
    assert {host: counts["changed"] for host, counts in second.recap.items()} == {CONTROLLER: 0, COMPUTE: 0}
    assert running() == before


def test_nova_config_sets_an_option_and_nova_config_info_finds_it(call):
    options = {"DEFAULT": {"max_concurrent_builds": 7}}
    assert call("nova_config", options=options)["changed"]
    assert not call("nova_config", options=options)["changed"]
    assert nodes.options(COMPUTE)["DEFAULT/max_concurrent_builds"] == "7"

    audit = call("nova_config_info")
    found = audit["options"]["DEFAULT"]["max_concurrent_builds"]
    assert (audit["schema"], str(found["value"]), found["file"]) == ("Nova 26", "7", "/etc/nova/nova.conf")
    assert audit["invalid"] == []


def test_nova_config_refuses_an_option_of_a_later_release(call):
    refused = call("nova_config", options={"libvirt": {"tb_cache_size": 64}})
    assert refused["failed"]
    assert "tb_cache_size" in refused["msg"]
    assert "libvirt/tb_cache_size" not in nodes.options(COMPUTE)
