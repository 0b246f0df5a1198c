"""What the nodes' comparisons amount to. Private."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ...module_utils._node.model import UNFINISHED_RUN, Difference
from .._plan.alike import Alike, brief, counted

# The worst first. Of the first two, nothing is known.
STATES = ("unreachable", "failed", "drifted", "removed", "clean")
UNCHECKED = STATES[:2]


@dataclass
class Finding:
    """One host's part of the report."""

    state: str
    roles: list[str] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    # Why it could not be checked, or why a deployment would leave it as it is.
    messages: list[str] = field(default_factory=list)


def _is_drift(difference: Difference) -> bool:
    """Not so a restart that only follows from another difference, or a record that lags behind a matching node."""
    if difference.kind == "restart":
        return difference.before is not None
    return difference.kind != "record" or difference.name == UNFINISHED_RUN


def finding(result: Mapping[str, Any]) -> Finding:
    """Reads what node_state registered. Only a comparison that was made can be clean."""
    if result.get("removed"):
        return Finding("removed")
    if result.get("unreachable") or result.get("failed") or "differences" not in result:
        state = "unreachable" if result.get("unreachable") else "failed"
        return Finding(state, messages=[str(result.get("msg", "was not compared")).strip()])
    differences = [each for given in result["differences"] if _is_drift(each := Difference(**given))]
    messages = [f"deploy would refuse: {refusal}" for refusal in result["refusals"]]
    return Finding("drifted" if differences or messages else "clean", list(result["roles"]), differences, messages)


def _words(difference: Difference) -> str:
    kind, before, after = difference.kind, difference.before, difference.after
    if kind == "restart":
        return f"is due: it {before}"
    if kind == "record":
        return "is still to be finished"
    if kind in ("step", "deployment"):
        return f"is due: {after}"
    if before is None and kind != "option":
        return "is missing"
    if kind == "file":
        return "should not be there" if after is None else "differs"
    return "has another secret value" if before == after else f"is {brief(before)}, should be {brief(after)}"


class Report:
    def __init__(self, findings: Mapping[str, Finding]) -> None:
        self.findings = dict(sorted(findings.items()))
        states = Counter(each.state for each in findings.values())
        self.counts = {state: states[state] for state in STATES}

    @property
    def headline(self) -> str:
        tally = ", ".join(f"{number} {state}" for state, number in self.counts.items() if number)
        return f"{counted(len(self.findings), 'host')}: {tally}"

    def lines(self) -> list[str]:
        alike = Alike({host: each.roles for host, each in self.findings.items()})
        # ssh's message names the address, and would take a line for each host.
        messages = {
            host: [each.state] if each.state in ("unreachable", "removed") else each.messages
            for host, each in self.findings.items()
        }
        differences = {host: each.differences for host, each in self.findings.items()}
        return alike.messages(messages) + alike.differences(differences, _words)

    def groups(self) -> list[tuple[Finding, list[str]]]:
        """Hosts with the very same finding, the worst and then the largest first."""
        groups: dict[str, tuple[Finding, list[str]]] = {}
        for host, each in self.findings.items():
            groups.setdefault(repr((each.state, each.differences, each.messages)), (each, []))[1].append(host)
        return sorted(groups.values(), key=lambda group: (STATES.index(group[0].state), -len(group[1])))
