"""Turns a node's differences into what the converge role and the operator need to see. Private."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...module_utils._node.model import UNFINISHED_RUN, Difference, digest
from .node import Node
from .roles.base import HOSTS_FILE


def _disturbs(difference: Difference) -> bool:
    """Whether it could harm what is running. Starting what is stopped cannot."""
    starts = difference.kind == "unit" and difference.after in ("active", "enabled")
    return not (starts or difference.kind == "record" or difference.name == HOSTS_FILE)


def _signature(node: Node, differences: Sequence[Difference]) -> str:
    """Equal for hosts that are getting the same change. A host's own address does not set it apart."""
    own = [str(value) for value in (node["overcloud_networks"] or {}).values()]
    own += [str(node.values.render("ansible_host") or node.name), node.name]
    changes = []
    for each in differences:
        after = each.after or ""
        for word in own:
            after = after.replace(word, "")
        changes.append([each.kind, each.where, each.name, after])
    return digest(sorted(changes))[:16]


def _installation(node: Node, differences: Sequence[Difference], roles: Sequence[str]) -> dict[str, Any]:
    """What Ansible's own modules have to do first. Empty if nothing."""
    differing = {(each.kind, each.name) for each in differences}
    updated = {each.role for each in differences if each.kind == "update"}
    packages = [package for package in node.description.packages if package.role in roles]
    accounts = [
        each for each in node.description.accounts if each.role in roles and ("account", each.name) in differing
    ]
    work = {
        "packages": [package.name for package in packages if ("package", package.name) in differing],
        "upgrades": [package.name for package in packages if package.role in updated],
        "accounts": [vars(account) for account in accounts],
    }
    return work if any(work.values()) else {}


def summarise(node: Node, differences: Sequence[Difference]) -> dict[str, Any]:
    roles = node.description.roles
    hooks: dict[str, list[dict[str, Any]]] = {"network": [], "before_services": [], "after_services": []}
    for each in differences:
        if each.kind == "deployment":
            hooks[each.where].append({"name": each.name, "action": each.after})
    if node.has_role("swift_storage") and not node.facts.has_rings:
        # They stay due, and run in the pass that starts the servers.
        hooks["after_services"] = []
    disturbing = [each for each in differences if _disturbs(each)]
    unfinished = any(each.name == UNFINISHED_RUN for each in differences)
    # CA certificates come before the site's hooks, and before packages, which may need them to be fetched.
    # A pass for base alone would forget what the undo of a dead run must go back to.
    base_first = (
        len(roles) > 1
        and not unfinished
        and any(
            each.role == "base" and each.kind != "deployment" and (each.kind == "step" or hooks["before_services"])
            for each in differences
        )
    )
    install = _installation(node, differences, [role for role in roles if role != "base" or not base_first])
    leading = {step.name for step in node.description.steps if step.leader_only}
    return {
        "roles": roles,
        "pending": bool(differences),
        "harmless": not (disturbing or unfinished),
        "signature": _signature(node, disturbing),
        "leads": any(each.name in leading or each.kind == "update" for each in differences),
        "updates_nova": any(each.kind == "update" and each.role == "nova" for each in differences),
        "hooks": hooks,
        "base_first": base_first,
        "base_install": _installation(node, differences, ["base"]) if base_first else {},
        "install": install,
        # Work that spans several tasks needs the node held in between.
        "spans_tasks": bool(install or base_first or any(hooks.values())),
    }


def as_diff(differences: Sequence[Difference]) -> list[dict[str, str]]:
    """The differences as Ansible's --diff shows them: one entry a file, and one for all else."""
    entries: dict[str, dict[str, str]] = {}
    for each in differences:
        title = {"option": each.where, "file": each.name}.get(each.kind, "node")
        entry = entries.setdefault(title, {"before_header": title, "after_header": title, "before": "", "after": ""})
        label = {"option": f"{each.name} = ", "file": ""}.get(each.kind, f"{each.kind} {each.name}: ")
        for side, value in (("before", each.before), ("after", each.after)):
            # Two masked values look alike, and the diff would leave the line out.
            note = " (changed)" if side == "after" and each.before == each.after else ""
            if value is not None:
                entry[side] += f"{label}{value}{note}\n"
    return list(entries.values())
