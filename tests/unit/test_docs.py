"""The manual's examples say what the collection accepts, and its links lead somewhere."""

import re
from pathlib import Path

import pytest
import yaml
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.table import PARAMETERS
from support.describing import SITE
from support.playbook import ansible_playbook
from support.sites import VARIABLES, paper_hosts, write_inventory

ROOT = Path(__file__).parents[2]
_CONTROLLER = {"overcloud_controller_address": "192.0.2.11"}
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
EXAMPLES = [
    (f"{page.stem}-{number}", text, yaml.safe_load(text))
    for page in PAGES
    for number, text in enumerate(re.findall(r"^```yaml\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE), 1)
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(
    ("text", "variables"),
    [
        pytest.param(text, data, id=name)
        for name, text, data in EXAMPLES
        if isinstance(data, dict) and data.keys() & PARAMETERS.keys()
    ],
)
def test_variables_plan(tmp_path, text, variables):
    assert {name for name in variables if not name.startswith("ansible_")} <= PARAMETERS.keys()
    vault = dict.fromkeys(re.findall(r"\bvault_\w+", text), SITE["overcloud_migration_secret"])
    vault["vault_ceph_key"] = "AQAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAA=="
    group = "object_storage" if "swift" in text else "compute"
    hosts = paper_hosts("node", 3 if "swift" in text else 1)
    inventory = write_inventory(tmp_path / "site", {group: hosts}, {**VARIABLES, **vault, **_CONTROLLER})
    (inventory / f"group_vars/{group}.yml").write_text(text)
    for name in re.findall(r"\b(?:files|tasks)/[\w.-]+", text):
        (inventory / name).parent.mkdir(exist_ok=True)
        (inventory / name).write_text("#!/bin/sh\n" if name.endswith(".sh") else "[]\n")
    for name in re.findall(r"\brole: (\w+)", text):
        (inventory / "roles" / name / "tasks").mkdir(parents=True)
        (inventory / "roles" / name / "tasks/main.yml").write_text("[]\n")
    run = ansible_playbook("-i", inventory, "overcloud.fleet.plan", "-e", f"overcloud_plan_dir={tmp_path / 'plan'}")
    assert run.returncode == 0, run.stdout
    assert (tmp_path / "plan/node0001").is_dir()
