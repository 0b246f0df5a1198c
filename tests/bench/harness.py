"""Time the collection beside a peer, and print each result as a row of a Markdown table.

A benchmark is a script in this directory, run as `tests/lab/lab exec python tests/bench/bench_NAME.py`.
BENCH_RUNS sets the number of timed runs of each side.
"""

import functools
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RUNS = int(os.environ.get("BENCH_RUNS", "5"))
OUR_PLAYBOOK = Path(sys.executable).with_name("ansible-playbook")
PEER_PLAYBOOK = ROOT / ".venv-peers/bin/ansible-playbook"


@dataclass(frozen=True)
class Side:
    name: str
    # The only part that is timed.
    run: Callable[[], object]
    # What the run left behind. It must be equal for both sides, and not empty.
    state: Callable[[], object]
    # Called before each run, to put back the starting point.
    prepare: Callable[[], object] = lambda: None


def run(*command, stdin="", env=None, ok=(0,)):
    """Return a command's output, or stop the benchmark if it fails."""
    done = subprocess.run(
        list(map(str, command)), input=stdin, capture_output=True, text=True, env={**os.environ, **(env or {})}
    )
    if done.returncode not in ok:
        sys.exit(f"{command[0]} exited with {done.returncode}:\n{done.stdout[-4000:]}{done.stderr[-4000:]}")
    return done.stdout


def lab(*arguments, **options):
    return run(ROOT / "tests/lab/lab", *arguments, **options)


def playbook(*arguments, peer=False, env=None):
    """Run ansible-playbook, from the peers' environment if asked. Both sides get pipelining."""
    return run(PEER_PLAYBOOK if peer else OUR_PLAYBOOK, *arguments, env={"ANSIBLE_PIPELINING": "1", **(env or {})})


def compare(title, *, peer, ours, target, runs=RUNS):
    """Run the two sides in turn, so that a change in load hits both. Return how many times faster ours is."""
    peer_times, our_times = [], []
    for _ in range(runs):
        peer_times.append(_timed(peer))
        peer_state = peer.state()
        our_times.append(_timed(ours))
        our_state = ours.state()
        if not our_state or our_state != peer_state:
            sys.exit(f"{title}: the two sides did not do the same work\n{peer.name}: {peer_state}\nours: {our_state}")
    ratio = statistics.median(peer_times) / statistics.median(our_times)
    verdict = f"{target:g}x, {'met' if ratio >= target else 'MISSED'}"
    row(title, peer.name, summary(peer_times), summary(our_times), f"{ratio:.1f}x", verdict)
    return ratio


def measure(side, runs=RUNS):
    """The times, in seconds, of something that has no peer."""
    return [_timed(side) for _ in range(runs)]


def summary(times):
    return f"{statistics.median(times):.3g} s ({min(times):.3g} to {max(times):.3g})"


def row(*cells):
    _print_header()
    print("|", " | ".join(cells), "|", flush=True)


@functools.cache
def _print_header():
    print("| Benchmark | Peer | Peer: median (range) | Ours: median (range) | Ratio | Target |")
    print("|---|---|---|---|---|---|")


def _timed(side):
    side.prepare()
    start = time.perf_counter()
    side.run()
    return time.perf_counter() - start
