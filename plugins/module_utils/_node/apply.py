"""Applies the differences, in an order that lets the next run finish one that dies. Private."""

from __future__ import annotations

from collections.abc import Sequence

from . import last_good
from .compare import Comparison
from .credentials import try_new_credentials
from .health import Unhealthy, Watch, await_health, await_migrations
from .identifier import publish_identifier
from .model import Unit, digest
from .options import values_on_disk
from .record import state_path
from .steps import KINDS
from .system import NodeError, run
from .units import enable, systemctl, unit_states
from .writes import make_directory, set_attributes


def note_running_inputs(node: Comparison) -> None:
    """Records what each unit runs on, before a write or a package upgrade makes that impossible to tell."""
    for unit in node.units:
        if unit.running and node.states[unit.name].active and not node.runs_on_old_inputs(unit, as_found=True):
            _note_unit(node, unit, node.states[unit.name].invocation, node.inputs(unit, as_found=True))


def _note_unit(node: Comparison, unit: Unit, invocation: str, inputs: str) -> None:
    node.record.units.setdefault(unit.name, {"unit": vars(unit)}).update(invocation=invocation, inputs=inputs)


def _note_units_healthy(node: Comparison) -> None:
    node.record.unfinished = {}
    node.record.untried = sorted(set(node.record.untried) - {unit.name for unit in node.units})
    for unit in node.units:
        if not unit.running:
            node.record.units.pop(unit.name, None)
        elif unit.name in node.record.units:
            node.record.units[unit.name]["unit"] = vars(unit)


def _keep_good_files(node: Comparison) -> None:
    """A file is good if all its readers are running on it, and no dead run has left it untried."""
    doubted = {
        path
        for unit in node.units
        if unit.running and (not node.states[unit.name].active or node.runs_on_old_inputs(unit, as_found=True))
        for path in unit.reads
    }
    sees_all_readers = node.description.policy.restart_dependents
    for path in node.writes:
        if not last_good.has_copy(path) or (sees_all_readers and not node.was_interrupted and path not in doubted):
            last_good.keep(path)


def _begin(node: Comparison) -> None:
    record = node.record
    note_running_inputs(node)
    _keep_good_files(node)
    if not record.unfinished:
        record.unfinished = {
            "restorable": not node.is_new,
            "configs": record.configs,
            "files": record.files,
            "earlier_units": {},
        }
    for unit in node.units:
        earlier = record.units.get(unit.name, {}).get("unit") or {
            **vars(unit),
            "running": node.states[unit.name].active,
        }
        record.unfinished["earlier_units"].setdefault(unit.name, earlier)
    changing = [write.path for write in node.writes.values() if write.changes_text]
    record.unfinished["paths"] = sorted({*record.unfinished.get("paths", ()), *changing})
    record.inherited = sorted({*record.inherited, *node.inherited})
    # Claimed before they are written, and given up only once they are gone.
    record.files = {**record.files, **node.owned_files}
    record.configs = {
        path: {**owned, "options": {**record.configs.get(path, {}).get("options", {}), **owned["options"]}}
        for path, owned in node.owned_configs.items()
    }
    record.save()


def _write(node: Comparison) -> None:
    for directory in node.description.directories:
        make_directory(directory.path)
        set_attributes(directory.path, directory.owner, directory.group, directory.mode)
    for write in node.writes.values():
        write.perform()


def _reload_systemd(units: Sequence[Unit]) -> None:
    if any(state.needs_reload for state in unit_states([unit.name for unit in units]).values()):
        run(["systemctl", "daemon-reload"])


def _restart(node: Comparison, units: Sequence[Unit]) -> list[Watch]:
    names = [unit.name for unit in units]
    # One that is crashing in a loop is stopped, or its next crash would be taken for ours.
    looping = [name for name, state in unit_states(names).items() if not (state.active or state.stopped)]
    # Debian's units of one service share a runtime directory, which each removes as it stops.
    siblings = [
        unit.name for unit in units if unit.packages and sum(unit.packages == each.packages for each in units) > 1
    ]
    systemctl("stop", sorted({*looping, *siblings}))
    states = unit_states(names)
    systemctl("reset-failed", [name for name in names if states[name].state == "failed"])
    watches = [Watch(unit, node, replaces=states[unit.name].invocation) for unit in units]
    # Not waited for here: a unit that never comes up must not hang the run.
    systemctl("restart", names, "--no-block")
    return watches


def _run_units(node: Comparison, units: Sequence[Unit], starting: set[str], *, settle: bool) -> list[Watch]:
    untried = node.record.untried
    _reload_systemd(units)
    states = unit_states([unit.name for unit in units])
    enable([unit.name for unit in units if unit.running and states[unit.name].enablement == "disabled"])
    to_start = [unit for unit in units if unit.name in starting]
    # A run that died may have restarted a unit and not seen whether it lived.
    to_check = [Watch(unit, node) for unit in units if unit.running and unit.name in untried and unit not in to_start]
    if not (to_start or to_check):
        return []
    untried += [unit.name for unit in to_start if unit.name not in untried]
    node.record.save()
    watches = _restart(node, to_start) + to_check
    await_health(watches, node, settle=settle)
    for unit, state in zip(units, unit_states([unit.name for unit in units]).values()):
        if unit.running:
            _note_unit(node, unit, state.invocation, node.inputs(unit))
    node.record.save()
    return watches


def _stop_unwanted(node: Comparison) -> None:
    unwanted = unit_states([unit.name for unit in node.units if not unit.running])
    systemctl("stop", [name for name, state in unwanted.items() if not state.stopped])
    systemctl("disable", [name for name, state in unwanted.items() if state.enablement == "enabled"])


def _run_steps_and_units(node: Comparison, starting: set[str], *, leader: bool) -> None:
    # A new node has no running service to spare, so its units settle side by side.
    together = node.is_new
    watches: list[Watch] = []
    for order in sorted({unit.order for unit in node.units} | {step.order for step in node.due_steps}):
        for step in node.due_steps:
            if step.order == order:
                if leader or not step.leader_only:
                    KINDS[step.kind](step, node).apply()
                node.record.steps[step.name] = node.step_inputs(step)
                node.record.save()
        units = [unit for unit in node.units if unit.order == order]
        watches += _run_units(node, units, starting, settle=not together)
    if together:
        await_health(watches, node)


def _finish(node: Comparison) -> None:
    record = node.record
    # Files whose readers the next role restarts are not known to be good yet.
    if node.description.policy.restart_dependents:
        for path in node.writes:
            last_good.keep(path)
    record.configs, record.files = node.owned_configs, node.owned_files
    _note_units_healthy(node)
    record.roles.update({role: node.role_state(role) for role in node.description.roles})
    for each in node.description.deployments:
        # One that only updates has nothing to compare with until now.
        if "CREATE" not in each.actions and each.name not in record.deployments:
            note_deployment(node, each.name)
    record.config_identifier = digest([record.salt, record.roles])[:32]
    publish_identifier(record.config_identifier)
    record.save()


def note_deployment(node: Comparison, name: str) -> None:
    deployment = next(each for each in node.description.deployments if each.name == name)
    update = node.role_state(deployment.role)["update"]
    node.record.deployments[name] = {"fingerprint": deployment.fingerprint, "update": update}


def _roll_back(node: Comparison, *, leader: bool) -> str:
    """Puts the last good files back and restarts on them. Returns how that went."""
    record = node.record
    touched = [unit.name for unit in node.units if unit.name in record.untried or not unit.running]
    node.units = [Unit(**record.unfinished["earlier_units"][name]) for name in touched]
    # While their unit files are still there.
    _stop_unwanted(node)
    restored = [path for path in sorted({*node.writes, *record.unfinished["paths"]}) if last_good.restore(path)]
    record.configs, record.files = record.unfinished["configs"], record.unfinished["files"]
    record.save()
    if not restored:
        return "No file differs from the last good one, so there was nothing to undo."
    node.writes = {}
    node.values = {config.path: values_on_disk(config) for config in node.description.configs}
    # Steps that follow the files, such as the cell mappings, must follow them back.
    node.due_steps = [step for step in node.due_steps if KINDS[step.kind].follows_files]
    try:
        run(["systemctl", "daemon-reload"])
        _run_steps_and_units(node, {unit.name for unit in node.units if unit.running}, leader=leader)
    except NodeError as error:
        return f"The previous files are back ({', '.join(restored)}), but the node is still not healthy: {error}"
    _note_units_healthy(node)
    record.save()
    return (
        f"The previous files are back ({', '.join(restored)}), and the services are healthy on them. "
        f"The rejected ones are in {state_path('rejected')}."
    )


def apply(node: Comparison, *, leader: bool) -> None:
    if node.description.policy.try_credentials:
        try_new_credentials(node)
    starting = {unit.name for unit in node.units if node.needs_start(unit)}
    computes_now = any(
        unit.health.get("kind") == "nova_compute" and node.states[unit.name].active for unit in node.units
    )
    if (
        computes_now
        and not node.is_new
        and any(unit.waits_for_migrations for unit in node.units if unit.name in starting)
    ):
        await_migrations(node)

    _begin(node)
    _stop_unwanted(node)
    _write(node)
    if any(node.states[name].stopped for name in starting):
        # Package scripts were kept from doing this. Without it a new polkit, which libvirt asks, cannot start.
        run(["systemctl", "reload", "dbus"], check=False)
    try:
        _run_steps_and_units(node, starting, leader=leader)
    except NodeError as error:
        if not node.record.unfinished["restorable"]:
            raise
        raise Unhealthy(f"{error}\n{_roll_back(node, leader=leader)}") from None
    _finish(node)
