"""The lab keeps its own promises."""

import json
import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

NODE = "idle50"
STATE = Path("/var/lib/overcloud-lab/nodes")


@pytest.fixture
def node(lab):
    lab.up(NODE)
    yield NODE
    lab.down(NODE)


def output(*command):
    return subprocess.run(command, check=True, stdin=subprocess.DEVNULL, capture_output=True, text=True).stdout


def cgroups(name):
    root = Path("/sys/fs/cgroup")
    return [*root.glob(f"overcloud-lab/{name}"), *root.glob(f"*/overcloud-lab/{name}")]


def processes(name):
    found = set()
    for cgroup in cgroups(name):
        for directory, _, _ in os.walk(cgroup):
            with suppress(OSError):  # An SSH session's cgroup goes when it ends.
                found.update(map(int, Path(directory, "cgroup.procs").read_text().split()))
    return found - {0}


def traces(lab, name):
    """Whether each kind of thing that a node takes from the machine is there."""
    return {
        "cgroup": bool(cgroups(name)),
        "mount": f"{STATE / name}/" in Path("/proc/mounts").read_text(),
        "namespace": Path(f"/run/netns/overcloud-lab-{name}").exists(),
        "link": "node150@" in output("ip", "-brief", "link"),
        "disk": (STATE / name).exists(),
        "inventory": f'"{name}"' in Path(os.environ["LAB_INVENTORY_IDLE"]).read_text(),
        "status": name in output(lab.COMMAND, "status").split(),
    }


def test_there_is_no_route_out(lab, node):
    own = {"192.0.2.0/24", "198.51.100.0/24", "2001:db8::/64", "fe80::/64"}
    for family in ("-4", "-6"):
        for routes in (output("ip", "-json", family, "route"), lab.ssh(node, f"ip -json {family} route")):
            destinations = {route["dst"] for route in json.loads(routes)}
            assert destinations
            assert destinations <= own


def test_a_node_lacks_the_capability_to_set_the_clock(lab, node):
    cap_sys_time = 1 << 25
    bounding_set = int(lab.ssh(node, "grep CapBnd /proc/1/status").split()[1], 16)
    assert not bounding_set & cap_sys_time


def test_up_twice_leaves_a_node_running(lab, node):
    lab.ssh(node, "touch /run/lost-at-boot")
    lab.up(node)
    lab.ssh(node, "test -e /run/lost-at-boot")


def test_two_ups_at_once_start_one_node(lab, node):
    lab.down(node)
    runs = [subprocess.Popen([lab.COMMAND, "up", node], stderr=subprocess.PIPE, text=True) for _ in range(2)]
    said = "".join(run.communicate()[1] for run in runs)
    assert [run.returncode for run in runs] == [0, 0], said
    assert said.count(f"starting {node}") == 1


def test_up_revives_a_killed_node_with_its_disk(lab, node):
    lab.ssh(node, "touch /root/kept")
    for process in processes(node):
        with suppress(ProcessLookupError):
            os.kill(process, signal.SIGKILL)
    lab.wait_until(lambda: "stopped" in state_line(lab, node), "the node to die", interval=0.2)
    lab.up(node)
    lab.ssh(node, "test -e /root/kept")


def state_line(lab, name):
    return next(line for line in output(lab.COMMAND, "status").splitlines() if line.split()[0] == name)


def test_ansible_reaches_a_node_that_was_reset(lab, node, tmp_path):
    play = [{"hosts": node, "gather_facts": False, "tasks": [{"copy": {"content": "x", "dest": "/root/made"}}]}]
    (tmp_path / "play.yml").write_text(json.dumps(play))

    def changed():
        return lab.playbook(tmp_path / "play.yml", "-i", os.environ["LAB_INVENTORY_IDLE"]).recap[node]["changed"]

    assert [changed(), changed()] == [1, 0]
    lab.reset(node)
    assert changed() == 1


def test_down_leaves_nothing_of_a_node(lab, node):
    running = processes(node)
    assert running
    assert all(traces(lab, node).values()), traces(lab, node)
    lab.down(node)
    assert not any(traces(lab, node).values()), traces(lab, node)
    lab.wait_until(lambda: not any(Path(f"/proc/{p}/exe").exists() for p in running), "its processes to end", 10)


def test_an_unknown_node_is_refused_by_name(lab):
    done = subprocess.run([lab.COMMAND, "up", "compute10"], capture_output=True, text=True)
    assert done.returncode == 1
    assert "there is no node 'compute10'" in done.stderr
