"""Compares a node with its description. It changes nothing. Private."""

from __future__ import annotations

import grp
import os
import pwd
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from .._config.files import read_text
from .._config.read_order import NOVA_CONF
from .._config.secrets import MASK
from .model import UNFINISHED_RUN, Account, Deployment, Description, Difference, Facts, Step, Unit, digest
from .options import Values, compare_options
from .record import Record, state_path
from .steps import KINDS
from .system import package_versions
from .units import unit_states
from .whole_files import compare_files
from .writes import Write, attribute_change

_PUPPET = "puppet"
_URL_PASSWORD = re.compile(r"(?<=[/,])([^/:@\s,]*):[^/@\s]+@")


class Comparison:
    def __init__(self, description: Description, facts: Facts, *, read_only: bool) -> None:
        self.description = description
        self.facts = facts
        self.read_only = read_only
        self.record = Record.load()
        self.differences: list[Difference] = []
        self.refusals: list[str] = []
        self.warnings: list[str] = []
        self.secrets = set(description.secrets)
        self.writes: dict[str, Write] = {}
        # Each config file's options as its service reads them, now and once the writes are done.
        self.values_before: dict[str, Values] = {}
        self.values: dict[str, Values] = {}
        self.in_use: set[str] = set()
        # What the record will say is ours.
        self.owned_configs = dict(self.record.configs)
        self.owned_files = dict(self.record.files)
        self.due_steps: list[Step] = []
        # Whether Nova knows the host from an earlier installation, so that its record proves nothing.
        self.reinstalled = False
        self.units = description.units + self._recorded_units()
        self.states = unit_states([*(unit.name for unit in self.units), _PUPPET])
        users: list[Unit | Step] = [*self.units, *description.steps]
        names = [package.name for package in description.packages] + [name for each in users for name in each.packages]
        self.versions = package_versions(names, facts.distribution)

        self._compare_packages()
        for account in description.accounts:
            self._compare_account(account)
        compare_files(self)
        compare_options(self)
        self._compare_attributes()
        self._compare_steps()
        for unit in self.units:
            self._compare_unit(unit)
        self._compare_record()
        self._check_other_managers()

    @property
    def nova_host(self) -> str | None:
        return self.values.get(NOVA_CONF, {}).get(("DEFAULT", "host"))

    @property
    def is_new(self) -> bool:
        """Whether the roles have yet to run here for the first time, so that there is nothing to disturb."""
        roles = set(self.description.roles)
        return not self.inherited and self.record.roles.keys().isdisjoint(roles - {"base", "nova"} or roles)

    @property
    def inherited(self) -> set[str]:
        """The described config files that something else set up."""
        return self.in_use - (self.record.configs.keys() - set(self.record.inherited))

    @property
    def was_interrupted(self) -> bool:
        return bool(self.record.unfinished) or any(unit.name in self.record.untried for unit in self.units)

    def text(self, path: str) -> str | None:
        """A file's text once the writes are done."""
        return self.writes[path].after if path in self.writes else read_text(path)

    def strike_secrets(self, text: str) -> str:
        for secret in sorted(filter(None, self.secrets), key=len, reverse=True):
            text = text.replace(secret, MASK)
        return _URL_PASSWORD.sub(rf"\1:{MASK}@", text)

    def inputs(self, user: Unit | Step, *, as_found: bool = False) -> str:
        """A digest of the files and packages that a unit or step depends on."""
        texts = [
            self.writes[path].before if as_found and path in self.writes else self.text(path) for path in user.reads
        ]
        return digest([texts, [self.versions.get(name) for name in user.packages]])

    def step_inputs(self, step: Step) -> str:
        return digest([self.inputs(step), KINDS[step.kind](step, self).inputs()])

    def runs_on_old_inputs(self, unit: Unit, *, as_found: bool = False) -> bool:
        """Whether a restart is owed. It is read from the node's state, so no failed run can forget it."""
        state = self.states[unit.name]
        known = self.record.units.get(unit.name, {})
        if known.get("invocation") == state.invocation:
            return bool(known["inputs"] != self.inputs(unit, as_found=as_found))
        # Something else started it, so only the files' ages can tell what it read.
        if not as_found and any(self.writes[path].changes_text for path in unit.reads if path in self.writes):
            return True
        return any(os.path.exists(path) and os.stat(path).st_mtime > state.started_at for path in unit.reads)

    def needs_start(self, unit: Unit) -> bool:
        return unit.running and (not self.states[unit.name].active or self.runs_on_old_inputs(unit))

    def role_state(self, role: str) -> dict[str, str]:
        # An identifier that was given once, on the command line, does not change by being left out.
        update = self.description.policy.update_identifier or self.record.roles.get(role, {}).get("update", "")
        return {"digest": self.description.role_digest(role), "update": update}

    def _recorded_units(self) -> list[Unit]:
        """Units that this run's roles no longer want, and other roles' units that read this run's files."""
        description = self.description
        described = {unit.name for unit in description.units}
        if not description.policy.manage_services:
            return []
        recorded = [Unit(**known["unit"]) for name, known in self.record.units.items() if name not in described]
        units = [
            replace(unit, running=False) for unit in recorded if unit.role in description.roles and unit.disposable
        ]
        if description.policy.restart_dependents:
            paths = {config.path for config in description.configs}
            readers = [
                unit for unit in recorded if unit.role not in description.roles and paths.intersection(unit.reads)
            ]
            states = unit_states([unit.name for unit in readers])
            units += [unit for unit in readers if states[unit.name].active or unit.name in self.record.untried]
        return units

    def _differs(self, kind: str, name: str, role: str, before: str | None, after: str | None) -> None:
        self.differences.append(Difference(kind, name, role, before, after))

    def _compare_packages(self) -> None:
        missing = [package for package in self.description.packages if package.name not in self.versions]
        for package in missing:
            self._differs("package", package.name, package.role, None, "installed")
        if missing and not self.description.policy.install_packages:
            names = ", ".join(package.name for package in missing)
            self.refusals.append(f"overcloud_enable_package_install: is off, and the image lacks {names}")
        for role, known in self.record.roles.items():
            if role in self.description.roles and known["update"] != (update := self.role_state(role)["update"]):
                self._differs("update", f"packages of {role}", role, known["update"], update)

    def _compare_account(self, account: Account) -> None:
        try:
            user = pwd.getpwnam(account.name)
        except KeyError:
            self._differs("account", account.name, account.role, None, "present")
            return
        for what, present, wanted in (("user", user.pw_uid, account.uid), ("group", user.pw_gid, account.gid)):
            if wanted not in (None, present):
                self.refusals.append(
                    f"{account.name}_{what}_id: is {wanted}, but the account exists with {present}. "
                    "Changing it would take the files of running guests away from them"
                )
        joined = {group.gr_name for group in grp.getgrall() if account.name in group.gr_mem}
        before = f"shell {user.pw_shell}, groups {','.join(sorted(joined))}"
        after = f"shell {account.shell or user.pw_shell}, groups {','.join(sorted(joined.union(account.groups)))}"
        if before != after:
            self._differs("account", account.name, account.role, before, after)

    def _compare_attributes(self) -> None:
        existing: list[Any] = [each for each in self.writes.values() if None not in (each.before, each.after)]
        for directory in self.description.directories:
            if os.path.isdir(directory.path):
                existing.append(directory)
            else:
                self._differs("directory", directory.path, directory.role, None, "present")
        for each in existing:
            if change := attribute_change(each.path, each.owner, each.group, each.mode):
                self._differs("mode", each.path, each.role, *change)

    def _compare_steps(self) -> None:
        for step in self.description.steps:
            kind = KINDS[step.kind](step, self)
            self.refusals += kind.refusals()
            if work := kind.pending():
                self.due_steps.append(step)
                self._differs("step", step.name, step.role, None, work)

    def _compare_unit(self, unit: Unit) -> None:
        state = self.states[unit.name]
        wanted, unwanted = ("enabled", "disabled") if unit.running else ("disabled", "enabled")
        if unit.running and state.enablement == "masked":
            self.refusals.append(f"{unit.name}: is masked. Unmask it, or turn off its role's manage_service")
        elif not (state.active if unit.running else state.stopped):
            self._differs("unit", unit.name, unit.role, state.state, "active" if unit.running else "inactive")
        elif state.enablement == unwanted:
            self._differs("unit", unit.name, unit.role, unwanted, wanted)
        if unit.running and state.active and self.runs_on_old_inputs(unit):
            cause = "runs on an older configuration" if self.runs_on_old_inputs(unit, as_found=True) else None
            self._differs("restart", unit.name, unit.role, cause, "restarted")

    def _deployment_action(self, deployment: Deployment) -> str | None:
        known = self.record.deployments.get(deployment.name)
        if known is None:
            return "CREATE"
        update = self.role_state(deployment.role)["update"]
        return None if known == {"fingerprint": deployment.fingerprint, "update": update} else "UPDATE"

    def _compare_record(self) -> None:
        for each in self.description.deployments:
            if (action := self._deployment_action(each)) in each.actions:
                self.differences.append(Difference("deployment", each.name, each.role, None, action, each.stage))
        for role in self.description.roles:
            if self.record.roles.get(role) != self.role_state(role):
                self._differs("record", f"description of {role}", role, None, "recorded")
        if self.was_interrupted:
            self._differs("record", UNFINISHED_RUN, self.description.roles[-1], None, "finished")

    def _check_other_managers(self) -> None:
        if self.differences and self.states[_PUPPET].active:
            self.refusals.append("A Puppet agent is running, and would undo this. Stop and disable it first")
        changes = [each for each in self.differences if each.kind in ("option", "file")]
        taken_over = self.record.roles.keys() >= {each.role for each in changes}
        if self.inherited and not taken_over and not self.description.policy.adopt:
            self.refusals.append(
                f"overcloud_adopt: is not set, and something else configured {', '.join(sorted(self.inherited))}. "
                "Taking the node over would change:\n" + _listed(changes)
            )


def was_removed() -> bool:
    return state_path("removed").exists()


def _listed(changes: Sequence[Difference]) -> str:
    return "\n".join(
        f"    {each.where} {each.name}: {each.before or '(unset)'} -> {each.after or '(unset)'}"
        if each.kind == "option"
        else f"    {each.name}"
        for each in changes
    )
