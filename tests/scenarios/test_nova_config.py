"""nova_config on a node where Nova is installed, read back by Nova itself. LAB_NODE picks another node."""

import json
import os

import pytest
from support.playbook import run_tasks

NODE = os.environ.get("LAB_NODE", "compute9")
CONF = "/etc/nova/nova.conf"
CACHE = "/var/cache/overcloud/nova-schema.json"

NOVA_READS = """
import json
import nova.conf
conf = nova.conf.CONF
conf(["--config-file", "/etc/nova/nova.conf", "--config-file", "/etc/nova/nova-compute.conf"], project="nova")
print(json.dumps([{}]))
"""


@pytest.fixture(scope="module", autouse=True)
def node(lab):
    lab.reset(NODE)
    yield
    lab.down(NODE)


@pytest.fixture
def play(tmp_path):
    def play(*arguments, **tasks):
        """Run one task for each keyword, and return the run."""
        steps = [{**task, "register": name, "ignore_errors": True} for name, task in tasks.items()]
        done = run_tasks(tmp_path, steps, *arguments, host=NODE)
        assert done.returncode == 0, done.output
        return done

    return play


def config(**arguments):
    return {"overcloud.fleet.nova_config": arguments}


def nova_reads(lab, *names):
    return json.loads(lab.ssh(NODE, "python3 -", stdin=NOVA_READS.format(", ".join(f"conf.{name}" for name in names))))


def test_nova_reads_what_was_set_and_the_file_keeps_its_access(lab, play):
    access = lab.ssh(NODE, f"stat -c '%U %G %a' {CONF}")
    alias = [{"name": "a", "vendor_id": "8086"}, {"name": "b", "vendor_id": "10de"}]
    task = config(
        options={
            "DEFAULT": {"my_ip": "192.0.2.29", "logdir": "/var/log/other"},
            "vnc": {"server_listen": "$my_ip"},
            "neutron": {"metadata_proxy_shared_secret": " pa$word\\$"},
            "libvirt": {"cpu_models": ["a", "b"]},
            "pci": {"alias": alias},
        }
    )
    results = play(first=task, second=task).registered
    assert (results["first"]["changed"], results["second"]["changed"]) == (True, False)
    names = ("vnc.server_listen", "neutron.metadata_proxy_shared_secret", "libvirt.cpu_models", "pci.alias")
    assert nova_reads(lab, *names) == ["192.0.2.29", " pa$word\\$", ["a", "b"], list(map(json.dumps, alias))]
    assert "\nlog_dir = /var/log/other\n" in lab.ssh(NODE, f"cat {CONF}")
    assert lab.ssh(NODE, f"stat -c '%U %G %a' {CONF}") == access


def test_the_installed_release_judges_and_is_cached_until_its_packages_change(lab, play):
    typo = config(name="libvirt/cpu_mod", value="none")
    assert "Nova 31 has no such option; did you mean libvirt/cpu_mode?" in play(typo=typo).registered["typo"]["msg"]
    written = lab.ssh(NODE, f"stat -c %y {CACHE}")
    play(typo=typo)
    assert lab.ssh(NODE, f"stat -c %y {CACHE}") == written
    lab.ssh(NODE, "apt-get install -y --reinstall python3-oslo.log")
    play(typo=typo)
    assert lab.ssh(NODE, f"stat -c %y {CACHE}") != written


def test_debians_later_file_wins(lab, play):
    task = {"name": "libvirt/virt_type", "value": "lxc"}
    results = play(
        ignored=config(**task),
        effective=config(**task, path="/etc/nova/nova-compute.conf"),
        info={"overcloud.fleet.nova_config_info": {}},
    ).registered
    assert "/etc/nova/nova-compute.conf" in results["ignored"]["msg"]
    assert nova_reads(lab, "libvirt.virt_type") == ["lxc"]
    assert results["info"]["options"]["libvirt"]["virt_type"]["file"] == "/etc/nova/nova-compute.conf"
    assert results["info"]["unknown"] == []


def test_neutron_and_ceilometer_are_judged_by_their_own_releases(play):
    results = play(
        agent=config(path="/etc/neutron/plugins/ml2/openvswitch_agent.ini", name="ovs/local_ipp", value="192.0.2.29"),
        meter=config(path="/etc/ceilometer/ceilometer.conf", name="polling/batch_size", value="many"),
    ).registered
    assert "Neutron 26 has no such option; did you mean ovs/local_ip?" in results["agent"]["msg"]
    assert "whole number" in results["meter"]["msg"]


def test_no_secret_reaches_the_output_or_the_journal(lab, play, tmp_path):
    secrets = tmp_path / "secrets.json"
    secrets.write_text(json.dumps({"old": "CANARY-old", "new": "CANARY-new"}))

    def passwords(name):
        return config(options={"placement/password": name, "DEFAULT/transport_url": f"rabbit://u:{name}@mq/"})

    done = play(
        *("-vvv", "--diff", "-e", f"@{secrets}"),
        first=passwords("{{ old }}"),
        second=passwords("{{ new }}"),
        refused=config(name="placement/pasword", value="{{ new }}"),
        info={"overcloud.fleet.nova_config_info": {}},
    )
    assert lab.ssh(NODE, f"grep -c CANARY-new {CONF}") == "2\n"
    journal = lab.ssh(NODE, "journalctl --sync; journalctl --all --output verbose")
    assert "Invoked with name=placement/pasword" in journal
    assert "CANARY" not in done.output + journal


def test_a_full_disk_leaves_the_old_file_whole(lab, play):
    lab.ssh(NODE, f"mkdir /small && mount -t tmpfs -o size=512k tmpfs /small && cp {CONF} /small/")
    lab.ssh(NODE, "cat /dev/zero > /small/filler", check=False)
    result = play(full=config(path="/small/nova.conf", name="DEFAULT/host", value="other")).registered["full"]
    assert "No space left" in result["msg"]
    assert lab.ssh(NODE, f"cmp {CONF} /small/nova.conf && ls -A /small").split() == ["filler", "nova.conf"]
