"""The playbooks and action plugins, run by Ansible against the fake cloud. Every host is this machine."""

import json
import sys

import pytest
from support.fake_nova import HOST, PASSWORD
from support.playbook import ansible_playbook, run_tasks


@pytest.fixture
def play(cloud, tmp_path):
    def run(name, *arguments, computes, site=None, controllers=None, groups=None):
        local = {"ansible_connection": "local", "ansible_python_interpreter": sys.executable}
        children = {"controller": controllers or {"hosts": {"ctl": {}}}, "compute": {"hosts": computes}}
        variables = {**local, "overcloud_cloud": cloud.credentials(), **(site or {})}
        inventory = tmp_path / "inventory.yml"
        inventory.write_text(json.dumps({"all": {"vars": variables, "children": {**children, **(groups or {})}}}))
        done = ansible_playbook("-i", inventory, name if "/" in name else f"overcloud.fleet.{name}", *arguments)
        assert PASSWORD not in done.stdout
        done.stdout = " ".join(done.stdout.split())
        return done

    return run


def test_credentials_show_nowhere_and_blank_nothing(cloud, tmp_path):
    cloud.add_service("c1")
    credentials = cloud.credentials(username="nova")
    tasks = [
        {"overcloud.fleet.nova_service_info": credentials, "register": "by_auth"},
        {
            "overcloud.fleet.nova_service_info": {},
            "module_defaults": {"group/overcloud.fleet.nova": {"cloud": credentials, "wait": False}},
            "register": "by_cloud",
        },
        {"overcloud.fleet.nova_flavor": {"cloud": credentials, "name": "a", "ram": "lots"}, "ignore_errors": True},
    ]
    run = run_tasks(tmp_path, tasks, "-vvv", "--diff")
    assert [found["services"][0]["binary"] for found in run.registered.values()] == ["nova-compute"] * 2
    assert PASSWORD not in run.output


def test_resources_makes_no_request_when_nothing_is_set(play, cloud):
    done = play("resources", computes={"c1": {}, "c2": {}})
    assert (done.returncode, cloud.requests) == (0, [])
    assert done.stdout.count("TASK [") == 2


def test_resources_applies_the_whole_site_once_even_under_a_limit(play, cloud):
    for host in ("c1.example.org", "c2", "other", "outsider", "stray"):
        cloud.add_service(host)
    cloud.add_service("old", state="down")
    cloud.add_aggregate("rack", hosts=["stray"])
    cloud.add_aggregate("ssd", hosts=["stray"])
    on_controllers = {
        "nova_flavors": [{"name": "small", "ram": 512, "vcpus": 1}],
        "nova_aggregates": [{"name": "rack", "availability_zone": "az1", "hosts": ["rack1", "outsider"]}],
        "nova_absent_services": ["old"],
    }
    done = play(
        "resources",
        "--limit=c1,c4",
        computes={
            "c1": {},
            "c2.example.org": {"compute_aggregates": "rack, ssd"},
            "c3": {"nova_host": "other", "compute_aggregates": ["ssd"]},
            "c4": {},
        },
        controllers={"hosts": {"ctl": {}}, "vars": on_controllers},
        groups={"rack1": {"hosts": {"c1": {}, "c4": {}}}},
    )
    assert done.returncode == 0, done.stdout
    assert cloud.layout() == {
        "rack": ("az1", ["c1.example.org", "c2", "outsider"]),
        "ssd": (None, ["c2", "other", "stray"]),
    }
    assert "not registered with Nova: c4." in done.stdout
    assert (cloud.flavor("small")["ram"], "old" in cloud.nodes, len(cloud.logins)) == (512, False, 4)


def test_compute_aggregates_can_be_a_variable_of_the_play(play, cloud, tmp_path):
    for host in ("c1", "c2"):
        cloud.add_service(host)
    own = {"hosts": "compute", "gather_facts": False, "roles": ["overcloud.fleet.resources"]}
    (tmp_path / "own.yml").write_text(json.dumps([{**own, "vars": {"compute_aggregates": ["{{ rack }}"]}}]))
    done = play(str(tmp_path / "own.yml"), computes={"c1": {"rack": "a"}, "c2": {"rack": "b"}})
    assert cloud.layout() == {"a": (None, ["c1"]), "b": (None, ["c2"])}, done.stdout


def test_drain_disables_every_named_host_first_and_shows_progress(play, cloud):
    services = [cloud.add_service(host) for host in ("c1", "c2", "c3")]
    servers = [cloud.add_server(f"web{number}", "c1", polls=1) for number in range(3)]
    computes = {"c1": {}, "c2": {}, "c3": {}}
    assert play("drain", "-e", "overcloud_drain=c1", "--check", computes=computes).returncode == 0
    assert cloud.writes == []
    done = play("drain", "-e", "overcloud_drain=c1,c2", computes=computes)
    assert [server[HOST] for server in servers] == ["c3"] * 3, done.stdout
    assert "2 of 3: web0, web1" in done.stdout
    play("drain", "-e", "overcloud_undrain=c2", computes=computes)
    assert [service["status"] for service in services] == ["disabled", "enabled", "enabled"]


def test_a_host_that_answers_is_not_evacuated(play, cloud):
    cloud.add_service("c1", state="down")
    cloud.add_server("web", "c1")
    done = play("drain", "-e", "overcloud_drain=c1 overcloud_evacuate=true", computes={"c1": {}})
    assert ("still answers" in done.stdout, cloud.writes) == (True, [])


def test_a_host_that_is_unreachable_but_alive_is_not_removed(play, cloud, tmp_path):
    cloud.add_service("c1")
    refusing_ssh = tmp_path / "ssh"
    refusing_ssh.write_text("#!/bin/sh\nexit 255\n")
    refusing_ssh.chmod(0o755)
    unreachable = {"ansible_connection": "ssh", "ansible_ssh_executable": str(refusing_ssh)}
    done = play("remove_compute", "--check", "-e", "overcloud_remove=c1", computes={"c1": unreachable})
    assert (done.returncode, "Nova still hears from it" in done.stdout) == (2, True), done.stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], ["Name the hosts"]),
        (
            ["-e", "overcloud_remove=compute,c*,ctl,c1", "--limit=ctl"],
            ["compute is not a host", "c* is not a host", "ctl also serves as controller", "c1 is outside --limit"],
        ),
    ],
)
def test_removal_acts_only_on_plain_computes_that_are_named(play, cloud, arguments, said):
    done = play("remove_compute", "--check", *arguments, computes={"c1": {}, "ctl": {}})
    assert (done.returncode, [part for part in said if part not in done.stdout]) == (2, [])
