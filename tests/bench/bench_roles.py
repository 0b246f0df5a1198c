"""Roles nova and compute beside `puppet apply` of Debian's Nova module: a fresh node, no change, and one change.

Each side has a node of its own, from the same image, and is started over SSH. Puppet is installed beforehand and
compiles its catalog on the node. Its time includes an SSH login, where Ansible may reuse a connection. Neither side
sets up migration or maps the node to a cell. After every run both nodes must have the same options in force, and
running services.

A run that starts a service gets three rows, since a service's own start can be counted in two ways:

- the whole run;
- less the seconds in which systemd was stopping or starting nova-compute, libvirtd or virtlogd, by its timestamps;
- less also the seconds from there to nova-compute's first report, by Nova's timestamp, as far as the run lasted.
  Puppet ends before that report, and the roles wait for it. Their delay in noticing it counts as their own.
"""

import json
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from ansible_collections.overcloud.fleet.plugins.plugin_utils._schemas import shipped_schema
from harness import ROOT, RUNS, Side, compare, faster, measure, playbook

sys.path.append(str(ROOT / "tests"))
from support import lab, nodes, puppet

PEER_NODE, OUR_NODE = "idle20", "idle21"
PEER = "puppet apply"
# Each needs two new nodes.
FRESH_RUNS = min(RUNS, 3)
MEMORY = 512
SCHEMA = shipped_schema("nova", 31)
# Well under the 10 s between two reports.
REPORT_POLL = 3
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


def reports(node, stop):
    """When the node's nova-compute reported, until told to stop. Nova keeps only the last time, in whole seconds."""
    stamps, last = set(), False
    while not last:
        last = stop.wait(REPORT_POLL)
        services = lab.cloud().compute.services(host=node, binary="nova-compute")
        stamps |= {service.updated_at for service in services if service.updated_at}
    booted = time.time() - time.monotonic()
    return [datetime.fromisoformat(f"{stamp}Z").timestamp() - booted for stamp in stamps]


def seconds_three_ways(side, node):
    """One run, counted as this script's head says. The nodes share our clock."""
    stop = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        reported = pool.submit(reports, node, stop)
        began = time.monotonic()
        try:
            (whole,) = measure(side, 1)
        finally:
            stop.set()
    less_systemd, ready = whole, began
    for start, end in starts(node, began):
        # Starts that overlap are subtracted once.
        less_systemd -= max(0, end - max(start, ready))
        ready = max(ready, end)
    if ready == began:
        sys.exit(f"{side.name} started no service")
    ended = began + whole
    waited_until = min([ended, *(at for at in reported.result() if at > ready)])
    if waited_until == ended and node == OUR_NODE:
        sys.exit("The roles ended before nova-compute reported")
    return whole, less_systemd, less_systemd - (waited_until - ready)


def await_report(node):
    """So that one side's service does not start up in the other side's time."""
    since = datetime.now(UTC).replace(tzinfo=None).isoformat()

    def reported():
        return any((each.updated_at or "") > since for each in lab.cloud().compute.services(host=node))

    lab.wait_until(reported, f"{node} to report")


def compare_less_services(title, directory, *, prepare, runs, target):
    peer, ours = sides(directory, changes=True)
    peer_runs, our_runs = [], []
    for _ in range(runs):
        prepare()
        peer_runs.append(seconds_three_ways(peer, PEER_NODE))
        await_report(PEER_NODE)
        our_runs.append(seconds_three_ways(ours, OUR_NODE))
        if (theirs := peer.state()) != (mine := ours.state()):
            sys.exit(f"{title}: the two sides did not do the same work\n{PEER}: {theirs}\nours: {mine}")
    ways = {"whole": None, "less systemd's start": target, "less the start up to the first report": target}
    for way, (name, goal) in enumerate(ways.items()):
        faster(f"{title}, {name}", PEER, [run[way] for run in peer_runs], [run[way] for run in our_runs], goal)


def forget_nodes():
    for node in (PEER_NODE, OUR_NODE):
        nodes.forget(node)


def fresh_nodes(directory):
    forget_nodes()
    lab.up(PEER_NODE, OUR_NODE)
    puppet.install(PEER_NODE)
    configure(directory, MEMORY)


def fresh(directory):
    title = "A fresh compute node"
    compare_less_services(title, directory, prepare=lambda: fresh_nodes(directory), runs=FRESH_RUNS, target=2)


def unchanged(directory):
    peer, ours = sides(directory, changes=False)
    compare("Roles nova and compute, no change", peer=peer, ours=ours, target=4)


def one_option(directory):
    sizes = count(MEMORY + 1)
    title = "One option changed"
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
