"""A ring of 1,000 devices beside Swift's library alone, and runs with nothing to change beside a ping."""

import json
import statistics
import sys
import tempfile
from collections import Counter
from pathlib import Path

from harness import Side, at_most, in_turn, lab, play, playbook, row, run, summary, unchanged
from swift.common.ring import RingData

PART_POWER = 16
DEVICES = [
    {"region": 1, "zone": server % 5, "ip": f"192.0.2.{server}", "port": 6200, "device": f"d{disk}", "weight": 100}
    for server in range(1, 51)
    for disk in range(20)
]
NODES = ("storage1", "storage2", "storage3", "proxy1")
PING = {"ansible.builtin.ping": None}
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


def beside_a_ping(title, ping, ours):
    pings, times = in_turn(Side("ping", ping), Side("ours", unchanged(ours)))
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
    ours = play(directory / "ring.json", {"overcloud.fleet.swift_ring": options})
    alone, times = in_turn(Side("library", library, prepare=note_and_clear), Side("ours", ours, prepare=note_and_clear))
    at_most("A new ring of 1,000 devices", "Swift's library", alone, times, 1.3)
    beside_a_ping("That ring, unchanged", play(directory / "ping.json", PING), ours)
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
        ping = play(directory / "ping.json", PING, hosts)
        beside_a_ping("Three storage nodes and a proxy, unchanged", ping, ours)
    finally:
        if started:
            lab("down", *started)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        large_ring(Path(scratch))
        unchanged_nodes(Path(scratch))
