"""A ring of 1,000 devices beside Swift's library alone, and runs with nothing to change beside a ping."""

import json
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path

from harness import RUNS, Side, lab, measure, playbook, row, run, summary
from swift.common.ring import RingData

PART_POWER = 16
DEVICES = [
    {"region": 1, "zone": server % 5, "ip": f"192.0.2.{server}", "port": 6200, "device": f"d{disk}", "weight": 100}
    for server in range(1, 51)
    for disk in range(20)
]
NODES = ("storage1", "storage2", "storage3", "proxy1")
LIBRARY_ALONE = f"""
import json, sys
from swift.common.ring import RingBuilder
builder = RingBuilder({PART_POWER}, 3, 1)
for device in json.load(sys.stdin):
    builder.add_dev(device)
builder.rebalance()
builder.save(sys.argv[1] + "/object.builder")
builder.get_ring().save(sys.argv[1] + "/object.ring.gz")
"""


def play(directory, name, task, hosts="localhost"):
    path = directory / f"{name}.json"
    path.write_text(json.dumps([{"hosts": hosts, "gather_facts": False, "tasks": [task]}]))
    local = ["-i", "localhost,", "-c", "local", "-e", f"ansible_python_interpreter={sys.executable}"]
    return lambda: playbook(path, *(local if hosts == "localhost" else ()))


def in_turn(*sides):
    """Each side's times. They alternate, so that a change in load hits both."""
    return zip(*([measure(side, runs=1)[0] for side in sides] for _ in range(RUNS)), strict=True)


def beside_a_ping(title, ping, ours):
    def unchanged():
        if "changed: [" in ours():
            sys.exit(f"{title}: something changed")

    pings, times = in_turn(Side("ping", ping, list), Side("ours", unchanged, list))
    more = statistics.median(times) - statistics.median(pings)
    row(title, "A ping", summary(pings), summary(times), f"{more:+.2f} s", f"+1 s, {'met' if more <= 1 else 'MISSED'}")


def large_ring(directory):
    shares = set()

    def note_and_clear():
        if (directory / "object.ring.gz").exists():
            table = RingData.load(str(directory / "object.ring.gz")).to_dict()["replica2part2dev_id"]
            shares.add(tuple(sorted(Counter(device for replica in table for device in replica).values())))
        for path in directory.glob("object.*"):
            path.unlink()

    def library():
        run(sys.executable, "-c", LIBRARY_ALONE, directory, stdin=json.dumps(DEVICES))

    options = {"path": str(directory / "object.builder"), "part_power": PART_POWER, "devices": DEVICES}
    ours = play(directory, "ring", {"overcloud.fleet.swift_ring": options})
    alone, times = in_turn(Side("library", library, list, note_and_clear), Side("ours", ours, list, note_and_clear))
    ratio = statistics.median(times) / statistics.median(alone)
    verdict = f"at most 1.3x the time, {'met' if ratio <= 1.3 else 'MISSED'}"
    row("A new ring of 1,000 devices", "Swift's library", summary(alone), summary(times), f"{ratio:.2f}x", verdict)
    beside_a_ping("That ring, unchanged", play(directory, "ping", {"ansible.builtin.ping": None}), ours)
    note_and_clear()
    if len(shares) != 1:
        sys.exit("The two sides did not share out the partitions alike")


def unchanged_nodes(directory):
    hosts = ",".join(NODES)
    started = [node for node in NODES if node not in lab("status").split()]
    lab("up", *NODES)
    try:

        def ours():
            return playbook("overcloud.fleet.object_storage", "--limit", hosts)

        ours()
        ping = play(directory, "ping", {"ansible.builtin.ping": None}, hosts)
        beside_a_ping("Three storage nodes and a proxy, unchanged", ping, ours)
    finally:
        if started:
            lab("down", *started)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        large_ring(Path(scratch))
        unchanged_nodes(Path(scratch))
