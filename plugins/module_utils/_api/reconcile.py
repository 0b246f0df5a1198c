# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Plan every write first, then make them, and account for each. Private to this collection."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .client import in_parallel
from .errors import Failure


class Step(NamedTuple):
    """A write, or a few that stand or fall together. Steps of one lane run in order; lanes run side by side."""

    summary: str
    run: Callable[[], object]
    lane: str = ""


@dataclass
class Plan:
    """`before` and `after` hold only the objects that change. Each stage ends before the next begins."""

    before: dict[str, Any] = field(default_factory=dict)
    after: dict[str, Any] = field(default_factory=dict)
    stages: list[list[Step]] = field(default_factory=list)
    # Called after a failed step, to repair what the steps before it left half done. Says what it did.
    recover: Callable[[], list[str]] = list

    def show(self, name: str, before: dict[str, Any] | None, after: dict[str, Any] | None) -> None:
        if before == after:
            return
        if before is not None:
            self.before[name] = before
        if after is not None:
            self.after[name] = after


def carry_out(plan: Plan, check_mode: bool) -> dict[str, Any]:
    """Run a plan until a step fails, and return the task's result."""
    steps = [step for stage in plan.stages for step in stage]
    done: set[Step] = set(steps) if check_mode else set()
    errors: list[str] = []
    failed = threading.Event()

    def run_lane(lane: list[Step]) -> None:
        for step in lane:
            if failed.is_set():
                return
            try:
                step.run()
            except Failure as error:
                errors.append(f"Could not {step.summary}: {error}")
                failed.set()
            else:
                done.add(step)

    for stage in [] if check_mode else plan.stages:
        lanes: dict[str, list[Step]] = {}
        for step in stage:
            lanes.setdefault(step.lane, []).append(step)
        in_parallel(run_lane, lanes.values())

    result = {
        "changed": bool(done),
        "done": [step.summary for step in steps if step in done],
        "not_done": [step.summary for step in steps if step not in done],
    }
    if errors:
        tally = f"{len(done)} of {len(steps)} steps were done (see done and not_done); another run does the rest."
        return {**result, "failed": True, "msg": "\n".join([*errors, *plan.recover(), tally])}
    return {**result, "diff": {"before": plan.before, "after": plan.after}}
