"""Time the collection beside a peer, and print each result as a row of a Markdown table.

A benchmark is a script in this directory, run as `tests/lab/lab exec python tests/bench/bench_NAME.py`.
BENCH_RUNS sets the number of timed runs of each side.
"""

import functools
import json
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RUNS = int(os.environ.get("BENCH_RUNS", "3"))
OUR_PLAYBOOK = Path(sys.executable).with_name("ansible-playbook")
PEER_PLAYBOOK = ROOT / ".venv-peers/bin/ansible-playbook"


@dataclass(frozen=True)
class Side:
    name: str
    # The only part that is timed.
    run: Callable[[], object]
    # What the run left behind. It must be equal for both sides, and not empty.
    state: Callable[[], object] = lambda: None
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


def play(file, task, hosts="localhost", *, peer=False):
    """Write a playbook of one task, and return a function that runs it."""
    file.write_text(json.dumps([{"hosts": hosts, "gather_facts": False, "tasks": [task]}]))
    local = ["-i", "localhost,", "-c", "local", "-e", f"ansible_python_interpreter={sys.executable}"]
    return lambda *arguments: playbook(*(local if hosts == "localhost" else []), file, *arguments, peer=peer)


def unchanged(run_playbook, *arguments):
    """The run, as a function that stops the benchmark unless it reached a host and changed nothing."""

    def checked():
        output = run_playbook(*arguments)
        if set(re.findall(r" changed=(\d+)", output)) != {"0"}:
            sys.exit(f"A run should have had nothing to do:\n{output[-4000:]}")

    return checked


def compare(title, *, peer, ours, target, runs=RUNS):
    """Run the two sides in turn, so that a change in load hits both."""
    peer_times, our_times = [], []
    for _ in range(runs):
        peer_times.append(_seconds(peer))
        peer_state = peer.state()
        our_times.append(_seconds(ours))
        our_state = ours.state()
        if not our_state or our_state != peer_state:
            sys.exit(f"{title}: the two sides did not do the same work\n{peer.name}: {peer_state}\nours: {our_state}")
    faster(title, peer.name, peer_times, our_times, target)


def faster(title, peer, theirs, ours, target):
    ratio = statistics.median(theirs) / statistics.median(ours)
    verdict = f"{target:g}x, {'met' if ratio >= target else 'MISSED'}" if target else ""
    row(title, peer, summary(theirs), summary(ours), f"{ratio:.1f}x", verdict)


def measure(side, runs=RUNS):
    """The times, in seconds, of something that has no peer."""
    return [_seconds(side) for _ in range(runs)]


def in_turn(*sides):
    """Each side's times. They take turns, so that a change in load hits all."""
    return list(zip(*([_seconds(side) for side in sides] for _ in range(RUNS)), strict=True))


def at_most(title, beside, theirs, ours, target):
    ratio = statistics.median(ours) / statistics.median(theirs)
    verdict = f"at most {target}x, {'met' if ratio <= target else 'MISSED'}"
    row(title, beside, summary(theirs), summary(ours), f"{ratio:.2f}x the time", verdict)


def timed(side, runs=RUNS):
    """The cells that `by_size` shows for one input. The side's name says its size."""
    return side.name, summary(measure(side, runs))


def by_size(title, small, large):
    """A row for work that has no peer."""
    _print_header("Work", "Small", "Median (range)", "Large", "Median (range)")
    _print_cells(title, *small, *large)


def summary(times):
    return f"{statistics.median(times):.3g} s ({min(times):.3g} to {max(times):.3g})"


def row(*cells):
    _print_header("Benchmark", "Beside", "Its median (range)", "Ours", "Ratio", "Target")
    _print_cells(*cells)


def _print_cells(*cells):
    print("|", " | ".join(cells), "|", flush=True)


@functools.cache
def _print_header(*columns):
    _print_cells(*columns)
    print("|---" * len(columns) + "|")


def _seconds(side):
    side.prepare()
    start = time.perf_counter()
    side.run()
    return time.perf_counter() - start
