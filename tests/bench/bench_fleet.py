"""Runs that have nothing to do, on many real nodes and in a large inventory. BENCH_NODES sets the larger fleet."""

import json
import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from harness import ROOT, Side, at_most, in_turn, lab, playbook, row, summary, unchanged

sys.path.append(str(ROOT / "tests"))
from support.sites import paper_hosts

FEW, MANY = 5, int(os.environ.get("BENCH_NODES", "50"))
NODES = [f"idle{n + 1}" for n in range(MANY)]
IDLE = Path(os.environ["LAB_INVENTORY_IDLE"])
UNMANAGED = ("-e", "overcloud_manage_services=false")


def deploy(*arguments):
    return playbook(*arguments, *UNMANAGED, "overcloud.fleet.deploy")


def pings(work, count):
    tasks = [{"ansible.builtin.ping": None}] * count
    path = work / f"{count}-pings.json"
    path.write_text(json.dumps([{"hosts": "all", "gather_facts": False, "become": True, "tasks": tasks}]))
    return path


def unchanged_fleet(work, size):
    hosts = ("-i", IDLE, "--limit", ",".join(NODES[:size]))
    theirs, ours = in_turn(
        Side("pings", lambda: playbook(*hosts, pings(work, 10))), Side("deploy", unchanged(deploy, *hosts))
    )
    at_most(f"Unchanged `deploy`, {size} nodes", "10 pings", theirs, ours, 1)
    return ours


def drift(work):
    hosts = ("-i", IDLE, "--limit", ",".join(NODES))
    options = (*UNMANAGED, "-e", f"overcloud_drift_fail=true overcloud_drift_dir={work}")
    theirs, ours = in_turn(
        Side("ping", lambda: playbook(*hosts, pings(work, 1))),
        Side("drift", lambda: playbook(*hosts, *options, "overcloud.fleet.drift")),
    )
    at_most(f"`drift`, {MANY} nodes", "one ping", theirs, ours, 3)


def limited(work, node, size):
    """A run on one real node, in an inventory that hosts on paper bring to the size."""
    directory = shutil.copytree(IDLE.parent, work / f"inventory-{size}")
    real = {node: json.loads(IDLE.read_text())["compute"]["hosts"][node]}
    (directory / IDLE.name).write_text(json.dumps({"compute": {"hosts": real | paper_hosts("paper", size - 1)}}))
    arguments = ("-i", directory / IDLE.name, "--limit", node)
    deploy(*arguments)
    return Side("deploy", unchanged(deploy, *arguments))


def main(work):
    deploy("-i", IDLE, "--limit", ",".join(NODES))
    few = unchanged_fleet(work, FEW)
    if MANY > FEW:
        many = unchanged_fleet(work, MANY)
        at_most(f"Unchanged `deploy`, {MANY} nodes", f"the same on {FEW}", few, many, MANY // FEW)
    drift(work)
    small, large = in_turn(limited(work, NODES[0], 10), limited(work, NODES[1], 1000))
    more = statistics.median(large) - statistics.median(small)
    verdict = f"at most 5 s more, {'met' if more <= 5 else 'MISSED'}"
    row("`deploy --limit`, 1 of 1,000 hosts", "1 of 10", summary(small), summary(large), f"{more:.1f} s more", verdict)


if __name__ == "__main__":
    lab("up", *NODES)
    try:
        with tempfile.TemporaryDirectory() as directory:
            main(Path(directory))
    finally:
        lab("down", *NODES)
