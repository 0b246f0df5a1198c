"""Keeps Jinja away from scripts that are written out in the inventory. Private."""

from __future__ import annotations

from typing import Any


def verbatim_scripts(deployments: Any) -> Any:
    if isinstance(deployments, list):
        return [verbatim_scripts(deployment) for deployment in deployments]
    script = deployments.get("script") if isinstance(deployments, dict) else None
    if isinstance(script, str) and "\n" in script:
        # Ansible templates only the strings that it loaded itself, and this is a new one.
        return {**deployments, "script": script.encode().decode()}
    return deployments
