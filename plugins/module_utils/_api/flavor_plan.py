# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Works out the writes that turn Nova's flavors into those of a task. Private to this collection."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from . import flavors
from .client import Client
from .errors import refuse
from .flavors import Flavor
from .inputs import merged_properties, name_problems, names, property_problems, repeated
from .projects import project_ids
from .reconcile import Plan, Step

IMMUTABLE = ("name", "id", "ram", "vcpus", "disk", "ephemeral", "swap", "rxtx_factor", "is_public")
_MINIMUM = {"ram": 1, "vcpus": 1, "disk": 0, "ephemeral": 0, "swap": 0}
_MAXIMUM = 2**31 - 1

Entry = dict[str, Any]


def plan_flavors(client: Client, entries: list[Entry], purge: bool) -> Plan:
    # Other clients take the ID "auto" to mean "let Nova choose"; Nova itself would store it.
    entries = [{**entry, "id": None if entry["id"] == "auto" else entry["id"]} for entry in entries]
    problems = [f"Flavor {entry['name'] or n}: {p}" for n, entry in enumerate(entries, 1) for p in _problems(entry)]
    problems += repeated("Flavor", [entry["name"] for entry in entries if entry["name"]])
    problems += repeated("Flavor ID", [e["id"] for e in entries if e["id"] and e["state"] == "present"])
    if purge and not entries:
        problems.append("purge with an empty list would delete every flavor. Name them, with state: absent.")
    refuse(problems)
    return _Planner(client).plan(entries, purge)


def _problems(entry: Entry) -> Iterator[str]:
    yield from name_problems("name", entry["name"])
    if entry["id"] is not None and not re.fullmatch(r"(?! )[a-zA-Z0-9. _-]{1,255}(?<! )", entry["id"]):
        yield "id must be 1 to 255 letters, digits, inner spaces or any of . _ -"
    for name, least in _MINIMUM.items():
        if entry[name] is not None and not least <= entry[name] <= _MAXIMUM:
            yield f"{name} must be between {least} and {_MAXIMUM}, not {entry[name]}."
    if entry["rxtx_factor"] is not None and not 0 < entry["rxtx_factor"] < 3.4e38:
        yield "rxtx_factor must be above 0."
    if len(entry["description"] or "") > 65535 or not (entry["description"] or "").strip().isprintable():
        yield "description must be one line of at most 65535 printable characters."
    yield from property_problems("extra spec", entry["extra_specs"])


def _same(one: Any, other: Any) -> bool:
    # Nova keeps rxtx_factor in single precision.
    return math.isclose(one, other, rel_tol=1e-5) if isinstance(one, float) else bool(one == other)


class _Planner:
    def __init__(self, client: Client) -> None:
        self.client = client
        existing = flavors.list_flavors(client)
        self.by_name = {flavor.name: flavor for flavor in existing}
        self.by_folded_name = {flavor.name.lower(): flavor for flavor in existing}
        self.by_id = {str(flavor.id).lower(): flavor for flavor in existing}
        self.problems: list[str] = []
        # Flavor name -> the entry that claims it. What nobody claims is what `purge` deletes.
        self.claimed: dict[str, str] = {}
        self.deleted: set[str] = set()
        self.first: list[Step] = []
        self.main: list[Step] = []
        self.last: list[Step] = []
        self.result = Plan(stages=[self.first, self.main, self.last])

    def plan(self, entries: list[Entry], purge: bool) -> Plan:
        for entry in entries:
            if entry["state"] == "absent":
                self._remove(entry)
        present = [(e, self._match(e), self._spare(e)) for e in entries if e["state"] == "present"]
        # Access lists matter only to an entry that sets one, or to a flavor that may have to be rebuilt.
        flavors.read_access(
            self.client,
            [
                flavor
                for entry, old, spare in present
                for flavor in (old, spare)
                if flavor and (spare or entry["projects"] is not None or self._fixed_changes(flavor, entry))
            ],
        )
        granted = {project for flavor in self.by_name.values() for project in flavor.projects}
        named = {project for entry, _old, _spare in present for project in names(entry["projects"] or [])}
        ids = project_ids(self.client, named - granted, self.problems)
        for entry, old, spare in present:
            self._converge(entry, old, spare, ids)
        for flavor in self.by_name.values() if purge else []:
            if flavor.name not in self.claimed and flavor.name not in self.deleted:
                self._delete(flavor, self.last)
        refuse(self.problems)
        return self.result

    def _remove(self, entry: Entry) -> None:
        old = self.by_name.get(entry["name"])
        if old and entry["id"] not in (None, old.id):
            self.problems.append(f"Flavor {old.name} has the ID {old.id}, not {entry['id']}, so it is not deleted.")
        for flavor in filter(None, (old, self._spare(entry))):
            self._delete(flavor, self.first)

    def _delete(self, flavor: Flavor, stage: list[Step]) -> None:
        self.deleted.add(flavor.name)
        self.result.show(flavor.name, asdict(flavor), None)
        stage.append(Step(f"delete flavor {flavor.name}", partial(flavors.delete, self.client, flavor), flavor.name))

    def _match(self, entry: Entry) -> Flavor | None:
        name = entry["name"]
        named = self.by_name.get(name) or self.by_folded_name.get(name.lower())
        numbered = self.by_id.get((entry["id"] or "").lower())
        found = [flavor for flavor in (named, numbered) if flavor and flavor.name not in self.deleted]
        if found and found[0] is not found[-1]:
            self.problems.append(f"Flavor {name}: the ID {entry['id']} belongs to flavor {found[-1].name}.")
        elif found and self.claimed.setdefault(found[0].name, name) != name:
            self.problems.append(f"Flavors {name} and {self.claimed[found[0].name]} both mean flavor {found[0].name}.")
        return found[0] if found else None

    def _spare(self, entry: Entry) -> Flavor | None:
        spare = self.by_name.get(flavors.spare_name(entry["name"]))
        if spare:
            self.claimed[spare.name] = entry["name"]
        return spare

    @staticmethod
    def _fixed_changes(old: Flavor, entry: Entry) -> dict[str, Any]:
        return {n: entry[n] for n in IMMUTABLE if entry[n] is not None and not _same(entry[n], getattr(old, n))}

    def _converge(self, entry: Entry, old: Flavor | None, spare: Flavor | None, ids: dict[str, str]) -> None:
        name = entry["name"]
        saved = flavors.from_spare(spare, name) if spare else None
        base = old or saved or Flavor(name)
        if old and saved:
            projects = [] if old.is_public else sorted({*old.projects, *saved.projects})
            base = replace(old, extra_specs={**saved.extra_specs, **old.extra_specs}, projects=projects)
        new = self._wanted(entry, base, ids)
        self.result.show(name, asdict(old) if old else None, asdict(new))

        fixed = self._fixed_changes(old, entry) if old else {}
        if old is None:
            if missing := [field for field in ("ram", "vcpus") if not getattr(new, field)]:
                self.problems.append(f"Flavor {name} does not exist, and creating it needs {' and '.join(missing)}.")
            create = partial(flavors.create, self.client, new, base.extra_specs)
            self.main.append(Step(f"create flavor {name}", create, name))
        elif not fixed:
            self.main += flavors.update_steps(self.client, old, new, base.extra_specs)
        elif entry["allow_replace"]:
            rebuild = partial(flavors.replace_flavor, self.client, base, new, base.extra_specs)
            self.main.append(Step(f"replace flavor {name}", rebuild, name))
        else:
            changes = ", ".join(f"{field} ({getattr(old, field)} to {value})" for field, value in fixed.items())
            self.problems.append(
                f"Flavor {old.name}: Nova cannot change {changes}. Set allow_replace to delete it and create it "
                "again; servers that use it keep their old size."
            )
        if spare:
            self._delete(spare, self.first if fixed else self.last)

    def _wanted(self, entry: Entry, base: Flavor, ids: dict[str, str]) -> Flavor:
        new = replace(base, **self._fixed_changes(base, entry))
        new.extra_specs = merged_properties(base.extra_specs, entry["extra_specs"], entry["purge_extra_specs"])
        if entry["description"] is not None:
            new.description = entry["description"].strip() or None
        listed = {ids.get(project, project) for project in names(entry["projects"] or [])}
        if new.is_public:
            new.projects = []
            if listed:
                self.problems.append(f"Flavor {new.name}: only a private flavor has projects. Set is_public: false.")
        elif entry["projects"] is not None:
            new.projects = sorted(listed if entry["purge_projects"] else listed | set(base.projects))
        return new
