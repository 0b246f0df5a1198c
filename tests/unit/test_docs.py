"""The manual's examples do what it says, and its links lead somewhere."""

import json
import re

import pytest
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters import table
from oslo_config.cfg import ConfigParser
from support.describing import SITE
from support.fake_nova import HOST, FakeCloud
from support.manual import EXAMPLES, PAGES, ROOT
from support.playbook import ansible_playbook, run_tasks
from support.sites import VARIABLES, paper_hosts, write_inventory
from swift.common.ring import RingData
from yaml import safe_load

_CONTROLLER = {"overcloud_controller_address": "192.0.2.11"}
_OF_VARIABLES = [
    name
    for name, each in EXAMPLES.items()
    if isinstance(each.data, dict) and each.data.keys() & table.PARAMETERS.keys()
]


def example(name):
    return EXAMPLES[name].data


def vault(text):
    secrets = dict.fromkeys(re.findall(r"\bvault_\w+", text), SITE["overcloud_migration_secret"])
    return {**secrets, "vault_ceph_key": "AQAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAA=="}


def plan(tmp_path, inventory, playbook="overcloud.fleet.plan"):
    run = ansible_playbook("-i", inventory, playbook, "-e", f"overcloud_plan_dir={tmp_path / 'plan'}")
    assert run.returncode == 0, run.stdout
    return tmp_path / "plan/node0001"


def playbook_file(tmp_path, plays):
    (tmp_path / "play.json").write_text(json.dumps(plays))
    return tmp_path / "play.json"


@pytest.fixture
def cloud():
    with FakeCloud() as fake:
        yield fake


def run_on_cloud(tmp_path, clouds, tasks):
    (tmp_path / "clouds.yaml").write_text(json.dumps({"clouds": clouds}))
    run = run_tasks(tmp_path, tasks, env={"OS_CLIENT_CONFIG_FILE": str(tmp_path / "clouds.yaml")})
    assert run.returncode == 0, run.output
    return run


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_no_example_is_left_untried():
    named = re.findall(r'(?:example\(|EXAMPLES\[)"([\w-]+)"', (ROOT / "tests/unit/test_docs.py").read_text())
    assert EXAMPLES.keys() == {*_OF_VARIABLES, *named}


@pytest.mark.parametrize("name", _OF_VARIABLES)
def test_variables_plan(tmp_path, name):
    text = EXAMPLES[name].text
    assert {variable for variable in example(name) if not variable.startswith("ansible_")} <= table.PARAMETERS.keys()
    group = "object_storage" if "swift" in text else "compute"
    hosts = paper_hosts("node", 3 if "swift" in text else 1)
    inventory = write_inventory(tmp_path / "site", {group: hosts}, {**VARIABLES, **vault(text), **_CONTROLLER})
    (inventory / f"group_vars/{group}.yml").write_text(text)
    for path in re.findall(r"\b(?:files|tasks)/[\w.-]+", text):
        (inventory / path).parent.mkdir(exist_ok=True)
        (inventory / path).write_text("#!/bin/sh\n" if path.endswith(".sh") else "[]\n")
    for role in re.findall(r"\brole: (\w+)", text):
        (inventory / "roles" / role / "tasks").mkdir(parents=True)
        (inventory / "roles" / role / "tasks/main.yml").write_text("[]\n")
    assert plan(tmp_path, inventory).is_dir()


def test_a_site_s_own_play_has_the_variables_that_its_plan_needs(tmp_path):
    [deploying], [planning] = example("first-deployment-1"), example("plan-and-drift-1")
    assert deploying["roles"] == [planning["tasks"][0]["ansible.builtin.import_role"]["name"]]
    secrets = vault(json.dumps(deploying))
    inventory = write_inventory(tmp_path / "site", {"hypervisors": paper_hosts("node", 1)}, secrets)
    planned = plan(tmp_path, inventory, playbook_file(tmp_path, [{**planning, "vars": deploying["vars"]}]))
    assert "mq1.example.org" in (planned / "etc/nova/nova.conf").read_text()


def test_a_job_template_s_playbook_is_deploy(tmp_path):
    playbook = playbook_file(tmp_path, example("large-fleets-1"))
    run = ansible_playbook("-i", ROOT / "examples/inventory", "--list-hosts", playbook)
    assert "Deploy every node" in run.stdout
    assert "hosts (6)" in run.stdout


def test_editing_config(tmp_path):
    path = tmp_path / "nova.conf"
    path.write_text("[libvirt]\ncpu_mode = none\n")
    defaults = {"overcloud.fleet.nova_config": {"path": str(path)}}
    block = {"block": example("editing-config-1"), "module_defaults": defaults, "vars": {"vaulted": "pa$word"}}
    run = run_tasks(tmp_path, [block])
    assert run.returncode == 0, run.output
    sections = {}
    ConfigParser(str(path), sections).parse()
    assert sections == {
        "DEFAULT": {"debug": ["true"], "instances_path": ["$state_path/instances"]},
        "libvirt": {},
        "placement": {"password": [r"pa\$word"]},
    }


def test_a_ring_of_one_s_own(tmp_path):
    run = run_tasks(tmp_path, safe_load(EXAMPLES["swift-2"].text.replace("/var/lib/overcloud", str(tmp_path))))
    assert run.returncode == 0, run.output
    ring = RingData.load(str(tmp_path / "rings/object-1.ring.gz"))
    assert [device["ip"] for device in ring.devs] == ["192.0.2.21", "192.0.2.22"]


def test_services(tmp_path, cloud):
    for host in ("c1", "c2", "c3"):
        cloud.add_service(host)
    run_on_cloud(tmp_path, {"admin": cloud.credentials()}, example("resources-2"))
    reasons = {service["host"]: service["disabled_reason"] for service in cloud.services.values()}
    assert reasons == {"c1": "Firmware", "c2": "Firmware"}


def test_draining(tmp_path, cloud):
    for host in ("c1", "c2"):
        cloud.add_service(host)
    server = cloud.add_server("guest", "c1", polls=1)
    run_on_cloud(tmp_path, {"admin": cloud.credentials()}, example("drain-1"))
    assert server[HOST] == "c2"


def test_module_defaults(tmp_path, cloud):
    cloud.add_service("c1")
    # The other group belongs to a collection that need not be installed.
    defaults = {
        group: value for group, value in example("credentials-1")["module_defaults"].items() if "fleet" in group
    }
    task = {"overcloud.fleet.nova_service_info": {}, "module_defaults": defaults, "register": "found"}
    run = run_on_cloud(tmp_path, {"admin": cloud.credentials(), "other": {}}, [task])
    assert [service["host"] for service in run.registered["found"]["services"]] == ["c1"]


def test_falling_back_to_a_project(tmp_path, cloud):
    cloud.add_service("c1")
    clouds = example("credentials-2")["clouds"]
    clouds["system"]["auth"].update(auth_url=f"{cloud.url}/identity/v3", password=cloud.password)
    task = {"overcloud.fleet.nova_service_info": {"cloud": "system"}, "register": "found"}
    run = run_on_cloud(tmp_path, clouds, [task])
    assert [service["host"] for service in run.registered["found"]["services"]] == ["c1"]


def test_a_table_row(tmp_path):
    (tmp_path / "compute").mkdir()
    (tmp_path / "compute/example.yml").write_text(EXAMPLES["parameters-2"].text)
    [row] = table.load(tmp_path).values()
    real = table.PARAMETERS[row.variable]
    assert (row.puppet[0], row.file, row.options, row.type) == (real.puppet[0], real.file, real.options, real.type)


def test_a_molecule_scenario_is_shaped_like_those_that_run():
    shown, real = example("lab-1"), safe_load((ROOT / "molecule/hooks/molecule.yml").read_text())
    for scenario in (shown, real):
        del scenario["ansible"]["executor"]["args"]["ansible_playbook"][1]
    assert shown == real
