"""Roles nova and compute beside `puppet apply` of Debian's Nova module: a fresh node, no change, and one change.

Each side has a node of its own, from the same image, and is started over SSH. Puppet is installed beforehand and
compiles its catalog on the node. Its time includes an SSH login, where Ansible may reuse a connection. Neither side
sets up migration or maps the node to a cell. After every run both nodes must have the same options in force, and
running services.

From both sides' times we subtract the seconds in which systemd was stopping or starting nova-compute, libvirtd or
virtlogd, by its own timestamps. The targets are judged on that.

Puppet is done once systemd calls nova-compute started. The roles then wait until it has proved healthy. A further
row, with no target, subtracts that wait too: from the unit's readiness to the last write of the node's record.
"""

import json
import statistics
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

from ansible_collections.overcloud.fleet.plugins.plugin_utils._schemas import shipped_schema
from harness import ROOT, RUNS, Side, compare, measure, playbook, row, summary

sys.path.append(str(ROOT / "tests"))
from support import lab, nodes, puppet

PEER_NODE, OUR_NODE = "idle20", "idle21"
PEER = "puppet apply"
# Each needs two new nodes.
FRESH_RUNS = min(RUNS, 3)
MEMORY = 512
SCHEMA = shipped_schema("nova", 31)
UNITS = "nova-compute libvirtd virtlogd"

# These two bring each side to what the other does by default.
PEER_EXTRAS = """
class { 'nova::policy': policy_dirs => '/etc/nova/policy.d' }
nova_config {
  ['cinder/os_region_name', 'glance/region_name']: value => 'RegionOne';
  ['database/connection', 'spice/server_listen']: ensure => absent;
}
"""
OUR_EXTRAS = {
    "neutron": {"default_floating_pool": None},
    "oslo_policy": {"policy_file": "/etc/nova/policy.yaml"},
}


def configure(directory, memory):
    """Gives both sides their settings."""
    puppet.write(PEER_NODE, PEER_EXTRAS + puppet.compute_manifest(PEER_NODE, reserved_host_memory=memory))
    host = {
        "ansible_host": lab.address(OUR_NODE),
        "ansible_user": "root",
        "ansible_python_interpreter": "/usr/bin/python3",
    }
    play = {
        "hosts": OUR_NODE,
        "gather_facts": False,
        "vars_files": [str(ROOT / "tests/lab/site/group_vars/all.yml")],
        "vars": {
            "compute_reserved_host_memory": memory,
            "compute_libvirt_migration_support": False,
            "compute_libvirt_virtlog_service_name": "virtlogd",
            "overcloud_extra_config": {"nova": OUR_EXTRAS},
        },
        "roles": ["overcloud.fleet.nova", "overcloud.fleet.compute"],
    }
    (directory / "hosts.json").write_text(json.dumps({"all": {"hosts": {OUR_NODE: host}}}))
    (directory / "play.json").write_text(json.dumps([play]))


def state(node):
    """The options that differ from Nova's defaults, with the node's own name and address made alike."""
    own = {node: "NAME", lab.address(node): "ADDRESS", "True": "true", "False": "false"}
    options = {}
    for name, value in nodes.options(node, "/etc/nova/nova.conf", "/etc/nova/nova-compute.conf").items():
        spec = SCHEMA.spec(*name.split("/"))
        if spec is None or value.lower() != str(spec.default).lower():
            options[name] = own.get(value, value)
    return options, lab.ssh(node, f"systemctl is-active {UNITS}")


def sides(directory, *, changes):
    def expect(changed):
        if changed != changes:
            sys.exit(f"a run {'changed something' if changed else 'changed nothing'}, against expectation")

    def ours():
        expect("changed=0" not in playbook("-i", directory / "hosts.json", directory / "play.json"))

    return (
        Side(PEER, lambda: expect(puppet.apply(PEER_NODE)), lambda: state(PEER_NODE)),
        Side("the roles", ours, lambda: state(OUR_NODE)),
    )


def starts(node, since):
    """For each unit that has started since then: when its stop or start began, and when it was ready."""
    names = ("ActiveExit", "InactiveExit", "ActiveEnter")
    properties = ",".join(f"{name}TimestampMonotonic" for name in names)
    spans = []
    for block in lab.ssh(node, f"systemctl show --property={properties} {UNITS}").strip().split("\n\n"):
        shown = dict(line.split("TimestampMonotonic=") for line in block.splitlines())
        stopping, starting, ready = (int(shown[name]) / 1e6 for name in names)
        if starting > since:
            spans.append((stopping if stopping > since else starting, ready))
    return sorted(spans)


def own_time(side, node):
    """One run's seconds, less the services' own, and when the last service was ready. The nodes share our clock."""
    began = time.monotonic()
    (seconds,) = measure(side, 1)
    ready = began
    for start, end in starts(node, began):
        # Starts that overlap are subtracted once.
        seconds -= max(0, end - max(start, ready))
        ready = max(ready, end)
    if ready == began:
        sys.exit(f"{side.name} started no service")
    return seconds, ready


def health_wait(ready):
    recorded = float(lab.ssh(OUR_NODE, "stat --format=%.3Y /var/lib/overcloud/record.json"))
    return recorded - (time.time() - time.monotonic()) - ready


def compare_less_services(title, directory, *, prepare, runs, target):
    peer, ours = sides(directory, changes=True)
    peer_times, our_times, without_wait = [], [], []
    for _ in range(runs):
        prepare()
        peer_times.append(own_time(peer, PEER_NODE)[0])
        seconds, ready = own_time(ours, OUR_NODE)
        our_times.append(seconds)
        without_wait.append(seconds - health_wait(ready))
        if (theirs := peer.state()) != (mine := ours.state()):
            sys.exit(f"{title}: the two sides did not do the same work\n{PEER}: {theirs}\nours: {mine}")
    ratios = [statistics.median(peer_times) / statistics.median(times) for times in (our_times, without_wait)]
    verdict = f"{target:g}x, {'met' if ratios[0] >= target else 'MISSED'}"
    row(title, PEER, summary(peer_times), summary(our_times), f"{ratios[0]:.1f}x", verdict)
    row("The same, less our wait for health", PEER, summary(peer_times), summary(without_wait), f"{ratios[1]:.1f}x", "")


def forget_nodes():
    for node in (PEER_NODE, OUR_NODE):
        nodes.forget(node)


def fresh_nodes(directory):
    forget_nodes()
    lab.up(PEER_NODE, OUR_NODE)
    puppet.install(PEER_NODE)
    configure(directory, MEMORY)


def fresh(directory):
    title = "A fresh compute node, less service start time"
    compare_less_services(title, directory, prepare=lambda: fresh_nodes(directory), runs=FRESH_RUNS, target=2)


def unchanged(directory):
    peer, ours = sides(directory, changes=False)
    compare("Roles nova and compute, no change", peer=peer, ours=ours, target=4)


def one_option(directory):
    sizes = count(MEMORY + 1)
    title = "One option changed, less the restart"
    compare_less_services(title, directory, prepare=lambda: configure(directory, next(sizes)), runs=RUNS, target=3)


def main():
    try:
        with tempfile.TemporaryDirectory() as directory:
            for benchmark in (fresh, unchanged, one_option):
                benchmark(Path(directory))
    finally:
        forget_nodes()


if __name__ == "__main__":
    main()
