"""What one call of the node_state module does. Private."""

from __future__ import annotations

from typing import Any

from .._config.errors import ConfigError
from .compare import Comparison, was_removed
from .lease import Held, leased
from .model import Description, Facts
from .record import state_path
from .system import NodeError, offered_version, read_facts


def _report(node: Comparison) -> dict[str, Any]:
    return {
        "differences": [vars(difference) for difference in node.differences],
        "refusals": node.refusals,
        "notes": node.warnings,
        "new": node.is_new,
        "nova_host": node.nova_host,
        "registered": node.record.registered_as == node.nova_host and not was_removed(),
        "config_identifier": node.record.config_identifier,
    }


def _change(phase: str, node: Comparison, request: dict[str, Any]) -> None:
    # Most calls only compare, and a node compiles what it imports anew for each.
    from .apply import apply, note_deployment, note_running_inputs

    if node.refusals:
        return
    if was_removed():
        node.record.registered_as = None
        node.record.save()
        state_path("removed").unlink()
    if phase == "apply":
        apply(node, leader=request["leader"])
        return
    if phase == "begin":
        note_running_inputs(node)
    elif phase == "deployed":
        note_deployment(node, request["deployment"])
    elif phase == "registered":
        node.record.registered_as = node.nova_host
    node.record.save()


def _work(phase: str, description: Description, request: dict[str, Any], *, check_mode: bool) -> dict[str, Any]:
    facts = read_facts(write_cache=not check_mode)
    result: dict[str, Any] = {"facts": vars(facts)}
    if was_removed() and not description.policy.rejoin:
        return {**result, "removed": True}
    # The description was made for another node than this one turns out to be, say after its packages came.
    if phase != "compare" and facts != Facts(**request["facts"]):
        return result
    node = Comparison(description, facts, read_only=check_mode)
    try:
        if phase != "compare":
            _change(phase, node, request)
    except (NodeError, ConfigError, OSError) as error:
        result["error"] = node.strike_secrets(str(error))
    return {**result, **_report(node)}


def run_phase(phase: str, description: str, request: dict[str, Any], *, check_mode: bool) -> dict[str, Any]:
    try:
        if phase == "offer":
            return {"nova_version": offered_version("python3-nova", request["facts"]["distribution"])}
        if phase == "compare":
            return _work(phase, Description.from_json(description), request, check_mode=check_mode)
        with leased(request["run"], request.get("displaces"), keep=request["hold"]):
            return (
                {}
                if phase == "release"
                else _work(phase, Description.from_json(description), request, check_mode=False)
            )
    except Held as held:
        return {"held_by": held.holder, "held_for": int(held.age)}
    except (NodeError, ConfigError, OSError) as error:
        return {"error": str(error)}
