"""Policy overrides. oslo.policy notices a changed file by itself, so nothing restarts. Private."""

from __future__ import annotations

import posixpath

import yaml

from ..node import Node

_VARIABLE = "nova_policy_policies"
# Policy directories win over the main file and are read in order of name, and Debian ships a file in this one.
_DIRECTORY = "policy.d"
_FILE = "zz_overcloud.yaml"


def _rules(node: Node) -> dict[str, str]:
    rules: dict[str, str] = {}
    for label, given in (node[_VARIABLE] or {}).items():
        name, rule = (given.get("key", label), given.get("value")) if isinstance(given, dict) else (label, given)
        # An empty rule allows everyone, so a missing one must never turn into it.
        if not (isinstance(name, str) and isinstance(rule, str)):
            node.refuse(_VARIABLE, f"{label} must be a rule in quotes, or a mapping of `key` and `value`")
        elif rules.setdefault(name, rule) != rule:
            node.refuse(_VARIABLE, f"has two different rules for {name}")
    return rules


def _beside_nova_conf(path: str) -> str:
    return posixpath.join("/etc/nova", path)


def describe_policy(node: Node) -> None:
    if rules := _rules(node):
        directory = _beside_nova_conf((node["nova_policy_dirs"] or [_DIRECTORY])[-1])
        node.directory(directory, group="nova")
        node.file(posixpath.join(directory, _FILE), yaml.safe_dump(rules), group="nova", mode=0o640)
    if node["nova_policy_purge_config"]:
        node.file(_beside_nova_conf(node["nova_policy_path"] or "policy.yaml"), "{}\n", group="nova", mode=0o640)
