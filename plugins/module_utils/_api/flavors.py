# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Reading and writing single flavors. Private to this collection."""

from __future__ import annotations

import hashlib
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any

from .client import NOVA, Client, in_parallel, path
from .errors import ApiError, Failure
from .inputs import changed_properties
from .reconcile import Step

_API_NAMES = {"ephemeral": "OS-FLV-EXT-DATA:ephemeral", "is_public": "os-flavor-access:is_public"}
# The last microversion that stores extra specs unchecked. Specs that a flavor already had may predate the checks.
_UNCHECKED = NOVA._replace(microversion="2.85")
# The extra specs in which a spare notes what it cannot share with the flavor that it stands for.
_SPARE_ID, _SPARE_PUBLIC = "overcloud:spare_of", "overcloud:is_public"


@dataclass
class Flavor:
    name: str
    id: str | None = None
    ram: int = 0
    vcpus: int = 0
    disk: int = 0
    ephemeral: int = 0
    swap: int = 0
    rxtx_factor: float = 1.0
    is_public: bool = True
    description: str | None = None
    extra_specs: dict[str, str] = field(default_factory=dict)
    # Project IDs, sorted. Filled in by `read_access`, since it costs a request for each private flavor.
    projects: list[str] = field(default_factory=list)


def list_flavors(client: Client) -> list[Flavor]:
    # Nova lists flavors for any token, but leaves out what that token may not see. This request refuses it openly.
    client.get("/os-aggregates")
    return [_from_api(found) for found in client.listing("/flavors/detail", "flavors", is_public="None")]


def read_access(client: Client, flavors: list[Flavor]) -> None:
    def read(flavor: Flavor) -> None:
        grants = client.listing(path("flavors", flavor.id, "os-flavor-access"), "flavor_access")
        flavor.projects = sorted(grant["tenant_id"] for grant in grants)

    in_parallel(read, [flavor for flavor in flavors if not flavor.is_public])


def create(client: Client, flavor: Flavor, inherited: dict[str, str] | None = None) -> None:
    """Create a flavor with its access and specs, or leave nothing. `inherited` specs are not checked again."""
    fields = {name: value for name, value in asdict(flavor).items() if name not in ("extra_specs", "projects")}
    body = {_API_NAMES.get(name, name): value for name, value in fields.items() if value is not None}
    flavor.id = client.write("POST", "/flavors", {"flavor": body})["flavor"]["id"]
    checked = changed_properties(inherited or {}, flavor.extra_specs)
    unchecked = changed_properties(checked, flavor.extra_specs)
    try:
        for specs, service in ((checked, NOVA), (unchecked, _UNCHECKED)):
            if specs:
                client.write("POST", _specs_url(flavor), {"extra_specs": specs}, service)
        for project in flavor.projects:
            _change_access(client, flavor, "addTenantAccess", project)
    except ApiError as error:
        try:
            delete(client, flavor)
        except ApiError as second:
            raise Failure(f"{error} The unfinished flavor could not be deleted either: {second}") from error
        raise


def delete(client: Client, flavor: Flavor) -> None:
    client.delete(path("flavors", flavor.id))


def update_steps(client: Client, old: Flavor, new: Flavor, inherited: dict[str, str]) -> list[Step]:
    """The writes that change a flavor in place. New specs go first, as the write most likely to be rejected."""
    changed = changed_properties(old.extra_specs, new.extra_specs)
    writes: list[tuple[str, Any]] = []
    if changed:
        service = NOVA if changed_properties(inherited, changed) else _UNCHECKED
        write = partial(client.write, "POST", _specs_url(old), {"extra_specs": changed}, service)
        writes.append((f"set {', '.join(changed)} on", write))
    for key in sorted(old.extra_specs.keys() - new.extra_specs.keys()):
        writes.append((f"remove {key} from", partial(client.delete, _specs_url(old) + path(key))))
    if old.description != new.description:
        body = {"flavor": {"description": new.description}}
        writes.append(("set the description of", partial(client.write, "PUT", path("flavors", old.id), body)))
    for verb, action, projects in (
        ("give project {} access to", "addTenantAccess", set(new.projects) - set(old.projects)),
        ("end the access of project {} to", "removeTenantAccess", set(old.projects) - set(new.projects)),
    ):
        writes += [(verb.format(p), partial(_change_access, client, old, action, p)) for p in sorted(projects)]
    return [Step(f"{what} flavor {old.name}", write, old.name) for what, write in writes]


def replace_flavor(client: Client, old: Flavor, new: Flavor, inherited: dict[str, str]) -> None:
    """Nova can only delete and create, so a private spare of the new flavor is built first.

    The spare proves that Nova accepts the new flavor. If the run dies between the delete and the create, it also
    holds the ID, specs and access for the next run.
    """
    spare = replace(new, name=spare_name(new.name), id=None, is_public=False)
    create(client, spare, inherited)
    notes = {_SPARE_ID: new.id, _SPARE_PUBLIC: str(new.is_public)}
    client.write("POST", _specs_url(spare), {"extra_specs": notes}, _UNCHECKED)
    try:
        delete(client, old)
        create(client, new, inherited)
    except Failure as error:
        try:
            if client.find(path("flavors", old.id)) is None:
                create(client, old, old.extra_specs)
                delete(client, spare)
                outcome = "The old flavor was put back."
            else:
                outcome = f"A flavor with its ID exists; {spare.name} keeps the rest for the next run."
        except Failure as second:
            outcome = f"Putting the old flavor back failed too: {second} {spare.name} keeps it for the next run."
        raise Failure(f"{error} {outcome}") from error
    delete(client, spare)


def spare_name(name: str) -> str:
    return "overcloud-spare-" + hashlib.sha256(name.encode()).hexdigest()[:16]


def from_spare(spare: Flavor, name: str) -> Flavor | None:
    """The flavor that an interrupted replacement was building, unless it stopped before the spare was whole."""
    specs = dict(spare.extra_specs)
    if _SPARE_ID not in specs:
        return None
    flavor_id, is_public = specs.pop(_SPARE_ID), specs.pop(_SPARE_PUBLIC) == str(True)
    return replace(spare, name=name, id=flavor_id, is_public=is_public, extra_specs=specs)


def _from_api(found: dict[str, Any]) -> Flavor:
    if "extra_specs" not in found:
        raise Failure(f"Nova's policy hides the extra specs of flavor {found['name']} from this user.")
    return Flavor(
        **{name: found[name] for name in ("name", "id", "ram", "vcpus", "disk", "extra_specs")},
        **{name: found[api_name] for name, api_name in _API_NAMES.items()},
        swap=found["swap"] or 0,
        rxtx_factor=found.get("rxtx_factor") or 1.0,
        description=found.get("description") or None,
    )


def _specs_url(flavor: Flavor) -> str:
    return path("flavors", flavor.id, "os-extra_specs")


def _change_access(client: Client, flavor: Flavor, action: str, project: str) -> None:
    client.write("POST", path("flavors", flavor.id, "action"), {action: {"tenant": project}})
