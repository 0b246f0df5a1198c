"""`plan` for 100 and 1,000 hosts, beside a play of one trivial task. It needs no lab."""

import resource
import shutil
import sys
import tempfile
from pathlib import Path

from harness import ROOT, Side, at_most, in_turn, playbook, row

sys.path.append(str(ROOT / "tests"))
from support.sites import VARIABLES, paper_hosts, write_inventory

TRIVIAL = "- {hosts: all, gather_facts: false, tasks: [{ansible.builtin.debug: {msg: hello}}]}\n"
SITE = {
    **VARIABLES,
    # None of these hosts exists, and the trivial play must not look for one either.
    "ansible_connection": "local",
    "overcloud_extra_config": {"nova": {"DEFAULT": {"cpu_allocation_ratio": 4.0, "debug": "{{ site_debug }}"}}},
    "site_debug": False,
}


def inventory(work, size):
    groups = {"controller": paper_hosts("controller", 3), "compute": paper_hosts("compute", size - 3, first=3)}
    return write_inventory(work / f"inventory-{size}", groups, SITE)


def planning(hosts, output):
    def plan():
        playbook("-i", hosts, "overcloud.fleet.plan", "-e", f"overcloud_plan_dir={output}")

    return Side("plan", plan, prepare=lambda: shutil.rmtree(output, ignore_errors=True))


def main(work):
    hosts = {size: inventory(work, size) for size in (100, 1000)}
    (work / "trivial.yml").write_text(TRIVIAL)
    small, large, trivial = in_turn(
        *(planning(hosts[size], work / f"plan-{size}") for size in hosts),
        Side("trivial", lambda: playbook("-i", hosts[1000], work / "trivial.yml")),
    )
    for size in hosts:
        if len(list(work.glob(f"plan-{size}/*/etc/nova/nova.conf"))) != size:
            sys.exit(f"The plan does not hold {size} hosts")
    mebibytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    at_most("`plan`, 1,000 hosts", "one trivial task", trivial, large, 6)
    at_most("`plan`, 1,000 hosts", "`plan`, 100 hosts", small, large, 12)
    verdict = f"under 1 GiB, {'met' if mebibytes < 1024 else 'MISSED'}"
    row("`plan`, 1,000 hosts: memory of the largest process", "", "", f"{mebibytes:.0f} MiB", "", verdict)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        main(Path(directory))
