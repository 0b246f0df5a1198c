"""The plan playbook, on hosts that do not exist. Any attempt to connect would fail."""

import json
from pathlib import Path

import pytest
from support.playbook import ansible_playbook
from support.sites import VARIABLES, paper_hosts, write_inventory

EXAMPLE = Path(__file__).parents[3] / "examples/inventory"
NO_SSH = {"ANSIBLE_SSH_EXECUTABLE": "/bin/false"}


@pytest.fixture
def plan(tmp_path):
    def run(*arguments, computes=None, playbook="overcloud.fleet.plan", ok=True, **variables):
        groups = {"controller": paper_hosts("ctl", 1, first=50), "compute": computes or paper_hosts("c", 3)}
        site = {**VARIABLES, "overcloud_plan_dir": str(tmp_path / "plan"), **variables}
        inventory = write_inventory(tmp_path / "inventory", groups, site)
        done = ansible_playbook("-i", inventory, playbook, *arguments, env=NO_SSH)
        assert (done.returncode == 0) == ok, done.stdout
        return done.stdout

    return run


def files(root):
    return {str(path.relative_to(root)): path.read_text() for path in root.rglob("*") if path.is_file()}


def test_the_example_site_plans_the_same_bytes_every_time(tmp_path):
    for seed in ("1", "2"):
        arguments = ["-i", EXAMPLE, "overcloud.fleet.plan", "-e", f"overcloud_plan_dir={tmp_path / seed}"]
        done = ansible_playbook(*arguments, env={**NO_SSH, "PYTHONHASHSEED": seed})
        assert done.returncode == 0, done.stdout
        assert "WARNING" not in done.stdout
    planned = files(tmp_path / "1")
    assert planned == files(tmp_path / "2")
    assert sum(name.endswith("/etc/nova/nova.conf") for name in planned) == 3
    assert sum(name.endswith("/etc/swift/object-server.conf") for name in planned) == 3
    assert [name for name in planned if name.endswith("etc/hosts")] == ["all/etc/hosts"]


def test_the_example_site_s_secrets_are_refused_before_a_node_is_asked(tmp_path):
    unreachable = tmp_path / "ssh"
    unreachable.write_text("#!/bin/sh\nexit 255\n")
    unreachable.chmod(0o755)
    done = ansible_playbook("-i", EXAMPLE, "overcloud.fleet.deploy", env={"ANSIBLE_SSH_EXECUTABLE": str(unreachable)})
    assert done.returncode != 0
    assert "controller1 could not be asked which hosts were removed" in done.stdout
    for variable in ("overcloud_migration_secret", "overcloud_rabbit_password", "overcloud_swift_hash_suffix"):
        assert f"{variable}: still holds the example site's value" in done.stdout


def test_a_list_of_removed_hosts_that_cannot_be_read_stops_the_run():
    done = ansible_playbook("-i", EXAMPLE, "overcloud.fleet.deploy", env=NO_SSH)
    assert "removed-hosts could not be read" in done.stdout
    assert "Compare each node" not in done.stdout


def test_a_limit_leaves_other_hosts_and_a_host_that_is_gone_goes(plan, tmp_path):
    output = plan("-vvv", "--diff")
    assert not [value for name, value in VARIABLES.items() if "secret" in str(value) and value in output]
    whole = files(tmp_path / "plan")
    assert "No planned value changed" in plan("--limit", "c0002")
    assert "3 computes, 1 controller: DEFAULT/debug" in plan("--check", nova_debug=True)
    assert files(tmp_path / "plan") == whole

    output = plan(computes=paper_hosts("c", 2))
    assert "1 compute: no longer in the plan (c0003)" in output
    assert "all hosts: /etc/hosts gains 0 lines and loses" in output
    assert not (tmp_path / "plan/c0003").exists()


def test_every_problem_is_told_once_and_nothing_is_written(plan, tmp_path):
    computes = paper_hosts("c", 3)
    computes["c0002"]["compute_reserved_host_memory"] = "{{ nowhere }}"
    output = plan(computes=computes, overcloud_extra_config={"nova": {"libvirt": {"cpu_mod": "none"}}}, ok=False)
    assert "3 computes, 1 controller: overcloud_extra_config: libvirt/cpu_mod" in output
    assert "did you mean libvirt/cpu_mode" in output
    assert "1 compute: compute_reserved_host_memory: 'nowhere' is undefined" in output
    assert not (tmp_path / "plan").exists()


def test_the_schema_is_that_of_the_stated_release(plan):
    extra = {"nova": {"libvirt": {"migration_inbound_addr": "192.0.2.1"}}}
    plan(overcloud_extra_config=extra)
    assert "no such option" in plan(overcloud_extra_config=extra, overcloud_nova_release=26, ok=False)


def test_fleet_checks_come_first(plan):
    twins = {name: {"ansible_host": "192.0.2.1"} for name in ("a", "b")}
    assert "a, b have the same address" in plan(computes=twins, ok=False)


def test_no_plan_is_written_into_the_inventory(plan, tmp_path):
    assert "is inside the inventory" in plan(overcloud_plan_dir=str(tmp_path / "inventory/plan"), ok=False)


def test_a_sites_own_play_plans_a_role_with_its_own_variables(plan, tmp_path):
    task = {"ansible.builtin.include_role": {"name": "overcloud.fleet.compute", "tasks_from": "plan"}}
    play = {"hosts": "compute", "gather_facts": False, "vars": {"memory": 768}, "tasks": [task]}
    (tmp_path / "site.json").write_text(json.dumps([play]))
    plan(
        playbook=tmp_path / "site.json",
        compute_reserved_host_memory="{{ memory }}",
        nova_report_interval="{{ memory // 100 }}",
    )
    planned = files(tmp_path / "plan")
    assert "\nreserved_host_memory_mb = 768\n" in planned["c0001/etc/nova/nova.conf"]
    assert not [name for name in planned if "neutron" in name]
