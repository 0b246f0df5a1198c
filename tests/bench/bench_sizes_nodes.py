"""Each role alone and the playbooks for nodes, on one node and on several, with nothing to change."""

import itertools
import sys
import tempfile
from pathlib import Path

from harness import ROOT, Side, by_size, play, playbook, timed, unchanged

sys.path.append(str(ROOT / "tests"))
from support import lab
from support.own_site import Site

COMPUTES = [f"idle{n}" for n in range(1, 11)]
CONTROLLERS = ["controller2", "controller3", "controller4"]
STORAGE = ["storage1", "storage2", "storage3"]
SETTINGS = {
    "overcloud_manage_services": False,
    "overcloud_telemetry_secret": "lab-secret-telemetry",
    "ceilometer_agent_password": "lab-secret-ceilometer",
    "snmp_password": "lab-secret-snmp",
}


def one_and_all(title, nodes, side):
    """`side` takes a limit, and returns the run."""
    by_size(title, timed(Side("1 node", side(nodes[0]))), timed(Side(f"{len(nodes)} nodes", side(",".join(nodes)))))


def time_group(directory, group, nodes, roles):
    site = Site(directory / group, **{group: nodes})
    site.set(**SETTINGS)
    inventory = ("-i", site.directory / "hosts.json")
    runs = {f"Playbook `{group}`": lambda *arguments: playbook(f"overcloud.fleet.{group}", *arguments)}
    for role in roles:
        task = {"ansible.builtin.import_role": {"name": f"overcloud.fleet.{role}"}}
        runs[f"Role `{role}`"] = play(directory / f"{role}.json", task, group)
    for title, run in runs.items():
        run(*inventory)
        one_and_all(title, nodes, lambda limit, run=run: unchanged(run, *inventory, "--limit", limit))
    return inventory


def time_updates(inventory):
    identifiers = itertools.count(1)

    def update(limit):
        variable = f"overcloud_update_identifier={next(identifiers)}"
        playbook("overcloud.fleet.update", *inventory, "--limit", limit, "-e", variable)

    one_and_all("`update`, with no newer package", COMPUTES, lambda limit: lambda: update(limit))


def time_audits(directory, inventory):
    lab.ssh(COMPUTES[1], "seq -f '[mdev_%g]@mdev_class = VGPU' 1500 | tr @ '\\n' >> /etc/nova/nova.conf")
    audit = play(directory / "audit.json", {"overcloud.fleet.nova_config_info": None}, "compute")
    sizes = {COMPUTES[0]: "A deployed nova.conf", COMPUTES[1]: "1,500 more options"}
    sides = (Side(size, unchanged(audit, *inventory, "--limit", node)) for node, size in sizes.items())
    by_size("`nova_config_info`", *map(timed, sides))


def main(directory):
    roles = ("base", "nova", "compute", "neutron_agent", "ceilometer_agent", "snmp")
    inventory = time_group(directory, "compute", COMPUTES, roles)
    time_updates(inventory)
    time_audits(directory, inventory)
    time_group(directory, "controller", CONTROLLERS, ["controller"])
    time_group(directory, "object_storage", STORAGE, ["swift_storage"])


if __name__ == "__main__":
    lab.up(*COMPUTES, *CONTROLLERS, *STORAGE)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(scratch))
    finally:
        lab.down(*COMPUTES, *CONTROLLERS, *STORAGE)
