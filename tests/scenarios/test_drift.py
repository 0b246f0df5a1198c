"""A plan says what a deployment then writes, and what is changed by hand afterwards is found and mended."""

import json
import os
import shutil
from pathlib import Path

import pytest
import yaml
from oslo_config import cfg
from support import nodes

NODE = "compute9"
MASK = "********"
NOVA_CONF = "/etc/nova/nova.conf"
# Other nodes come and go, and the hosts file with them.
SITE = {
    "base_manage_hosts": False,
    "compute_reserved_host_memory": 256,
    "overcloud_extra_config": {"nova": {"DEFAULT": {"cpu_allocation_ratio": 2.0}}, "qemu": {"max_files": 2048}},
}
# What is done by hand, and the kind and name of the difference that must be reported for it.
HAND_MADE = [
    (
        f"sed -i 's|^reserved_host_memory_mb *=.*|reserved_host_memory_mb = <script>|' {NOVA_CONF}",
        ("option", "DEFAULT/reserved_host_memory_mb"),
    ),
    (f"sed -i '/^cpu_allocation_ratio *=/d' {NOVA_CONF}", ("option", "DEFAULT/cpu_allocation_ratio")),
    (f"sed -i 's/lab-secret-placement/lab-secret-by-hand/' {NOVA_CONF}", ("option", "placement/password")),
    ("printf '[vnc]\\nserver_listen = 0.0.0.0\\n' >> /etc/nova/nova-compute.conf", ("option", "vnc/server_listen")),
    ("echo 'PermitRootLogin yes' >> /etc/nova-migration/sshd_config", ("file", "/etc/nova-migration/sshd_config")),
    ("rm /etc/nova-migration/known_hosts", ("file", "/etc/nova-migration/known_hosts")),
    (f"chmod 644 {NOVA_CONF}", ("mode", NOVA_CONF)),
    ("chown nobody /etc/nova-migration", ("mode", "/etc/nova-migration")),
    ("gpasswd --delete nova libvirt", ("account", "nova")),
    ("dpkg --remove --force-depends nova-compute-qemu", ("package", "nova-compute-qemu")),
    ("systemctl stop neutron-openvswitch-agent", ("unit", "neutron-openvswitch-agent")),
    ("systemctl disable nova-migration-sshd", ("unit", "nova-migration-sshd")),
    # The file is right again, but the service was started while it was not.
    (
        "f=/etc/libvirt/qemu.conf; sed -i 's/= 2048/= 4096/' $f; systemctl restart libvirtd; "
        "sed -i 's/= 4096/= 2048/' $f",
        ("restart", "libvirtd"),
    ),
]


@pytest.fixture(scope="module")
def output(lab, tmp_path_factory):
    directory = tmp_path_factory.mktemp("output")
    lab.up(NODE)
    lab.playbook("plan", variables={**SITE, "overcloud_plan_dir": str(directory)}, limit=NODE)
    lab.playbook("deploy", variables=SITE, limit=NODE)
    yield directory
    nodes.forget(NODE)


@pytest.fixture
def drift(lab, output):
    def run(*arguments, playbook="drift", report="drift.json", **variables):
        variables = {**SITE, "overcloud_drift_dir": str(output), **variables}
        result = lab.playbook(playbook, *arguments, variables=variables, limit=NODE, check=False)
        assert (output / report).exists(), result.output
        return result, json.loads((output / report).read_text())["hosts"][NODE]

    return run


def planned_options(path):
    sections = {}
    cfg.ConfigParser(str(path), sections).parse()
    return {f"{name}/{key}": values[-1] for name, keys in sections.items() for key, values in keys.items()}


def test_the_plan_is_what_was_deployed(lab, output):
    record = json.loads(lab.ssh(NODE, "cat /var/lib/overcloud/record.json"))
    listed = yaml.safe_load((output / NODE / "node.yml").read_text())["files"]
    assert listed.keys() == {*record["configs"], *record["files"]}
    for path, config in record["configs"].items():
        plan = output / NODE / path.lstrip("/")
        if config["dialect"] == "libvirt":
            lines = {line for line in plan.read_text().splitlines() if line and not line.startswith("#")}
            assert len(lines) == len(config["options"])
            assert lines <= set(lab.ssh(NODE, f"cat {path}").splitlines())
            continue
        planned, written = planned_options(plan), nodes.options(NODE, path)
        if path in (NOVA_CONF, "/etc/neutron/neutron.conf"):
            assert (planned.pop("DEFAULT/host"), written["DEFAULT/host"]) == ("<the node's host name>", NODE)
        for secret in ("rabbit", "nova", "neutron", "placement"):
            written = {name: value.replace(f"lab-secret-{secret}", MASK) for name, value in written.items()}
        assert planned == {name: written[name] for name in config["options"]}
    for path in record["files"]:
        planned = (output / NODE / path.lstrip("/")).read_text()
        assert planned == f"{MASK}\n" or planned in lab.ssh(NODE, f"cat {path}")


def test_a_deployed_node_is_clean_after_one_round_trip(lab, drift):
    result, node = drift("-vvv", overcloud_drift_fail=True)
    assert (result.rc, result.changed, node["state"]) == (0, 0, "clean")
    assert result.output.count(f"<{lab.address(NODE)}> SSH: EXEC") == 1


def test_hand_made_drift_is_found_and_mended(lab, drift, output, tmp_path):
    for command, _expected in HAND_MADE:
        lab.ssh(NODE, command)
    before = nodes.disk_state(NODE), nodes.invocations(NODE)
    result, node = drift("-vvv", "--diff")
    assert (result.rc, node["state"]) == (0, "drifted")
    assert {(each["kind"], each["name"]) for each in node["differences"]} >= {found for _command, found in HAND_MADE}
    assert (nodes.disk_state(NODE), nodes.invocations(NODE)) == before
    page = (output / "drift.html").read_text()
    assert "<pre>&lt;script&gt;</pre>" in page
    assert "lab-secret" not in result.output + page + (output / "drift.json").read_text()

    task = {"ansible.builtin.import_role": {"name": "overcloud.fleet.neutron_agent", "tasks_from": "drift"}}
    (tmp_path / "site.json").write_text(json.dumps([{"hosts": NODE, "gather_facts": False, "tasks": [task]}]))
    result, node = drift(playbook=tmp_path / "site.json", report="drift-neutron_agent.json", overcloud_drift_fail=True)
    assert result.rc == 2
    assert [each["name"] for each in node["differences"]] == ["neutron-openvswitch-agent"]

    lab.playbook("deploy", variables=SITE, limit=NODE)
    result, node = drift(overcloud_drift_fail=True)
    assert (result.rc, node["differences"]) == (0, [])


def test_a_node_that_is_down_is_unreachable(lab, drift, tmp_path):
    inventory = Path(os.environ["ANSIBLE_INVENTORY"])
    shutil.copytree(inventory.parent, tmp_path / "inventory")
    lab.down(NODE)
    result, node = drift("-i", tmp_path / "inventory" / inventory.name, ansible_ssh_timeout=3)
    assert (result.rc, node["state"]) == (2, "unreachable")
