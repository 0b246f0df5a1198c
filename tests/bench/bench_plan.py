"""`plan` for 100 and 1,000 hosts, beside a play of one trivial task. It needs no lab."""

import resource
import shutil
import sys
import tempfile
from pathlib import Path

from harness import ROOT, Side, at_most, measure, playbook, row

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


def plan_times(work, size):
    groups = {"controller": paper_hosts("controller", 3), "compute": paper_hosts("compute", size - 3, first=3)}
    inventory = write_inventory(work / f"inventory-{size}", groups, SITE)
    output = work / f"plan-{size}"

    def plan():
        playbook("-i", inventory, "overcloud.fleet.plan", "-e", f"overcloud_plan_dir={output}")

    times = measure(Side("plan", plan, prepare=lambda: shutil.rmtree(output, ignore_errors=True)))
    if len(list(output.glob("*/etc/nova/nova.conf"))) != size:
        sys.exit(f"The plan does not hold {size} hosts")
    return inventory, times


def main(work):
    _inventory, small = plan_times(work, 100)
    inventory, large = plan_times(work, 1000)
    mebibytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    (work / "trivial.yml").write_text(TRIVIAL)
    trivial = measure(Side("trivial", lambda: playbook("-i", inventory, work / "trivial.yml")))
    at_most("`plan`, 1,000 hosts", "one trivial task", trivial, large, 6)
    at_most("`plan`, 1,000 hosts", "`plan`, 100 hosts", small, large, 12)
    verdict = f"under 1 GiB, {'met' if mebibytes < 1024 else 'MISSED'}"
    row("`plan`, 1,000 hosts: memory of the largest process", "", "", f"{mebibytes:.0f} MiB", "", verdict)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        main(Path(directory))
