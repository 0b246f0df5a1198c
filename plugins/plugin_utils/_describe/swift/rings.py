"""Decides which node's builders count, and whether the rings may change. It touches no node. Private."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ....module_utils._node.model import digest
from ....module_utils._swift.devices import is_named
from ....module_utils._swift.store import BUILDER_DIRECTORY, RING_FILES, RINGS
from ..._action import Refusal

# What each node holds, as the inspection found it.
Holdings = Mapping[str, Mapping[str, Any]]
_FLEET_WIDE = ("shape", "removed")


def _agreed(wishes: Mapping[str, Any]) -> dict[str, Any]:
    first = next(iter(wishes))
    for host, wish in wishes.items():
        differing = [name for name, value in wish["shape"].items() if value != wishes[first]["shape"][name]]
        differing += ["removed_disks"] if wish["removed"] != wishes[first]["removed"] else []
        if differing:
            raise Refusal(f"overcloud_swift_{differing[0]}: must be the same everywhere, but {first} and {host} differ")
    return {name: wishes[first][name] for name in _FLEET_WIDE}


def plan(surveyed: Mapping[str, Any], playing: Mapping[str, Any], marks: list[str | None]) -> dict[str, Any]:
    """`playing` has the wish of each host in the play, or None for a proxy. Only those see the play's variables."""
    in_play = {host: wish for host, wish in playing.items() if wish}
    wishes = {**surveyed["storage"], **in_play}
    if not wishes:
        raise Refusal("The inventory has Swift proxies, but no storage node to make rings of")
    storage = {host: {key: wish[key] for key in wish if key not in _FLEET_WIDE} for host, wish in wishes.items()}
    request = {"storage": storage, **_agreed(in_play or wishes)}
    request["wish"] = digest(request)
    if len(set(marks)) == 1 and (marks[0] or "").startswith(request["wish"]):
        return {"settled": True}

    nodes = list(dict.fromkeys([*storage, *surveyed["proxies"], *playing]))
    outside = [host for host in nodes if host not in playing]
    # The play's hosts share out the others, so that those too are reached side by side.
    errands = {host: [host, *outside[index :: len(playing)]] for index, host in enumerate(playing)}
    request["converged"] = list(playing)
    return {"settled": False, "request": request, "nodes": nodes, "errands": errands}


def _ring_checksums(holds: Mapping[str, Any]) -> list[str | None]:
    return [holds["files"].get(name) for name in RING_FILES]


def _newest_builders(holders: list[str], members: Holdings) -> str:
    for ring in RINGS:
        by_id = {members[host]["builders"][ring]["id"]: host for host in holders}
        by_id.pop(None, None)
        if len(by_id) > 1:
            raise Refusal(
                f"No ring was changed: {' and '.join(by_id.values())} hold unrelated {ring} builders. "
                f"Move the rings and {BUILDER_DIRECTORY} away on the nodes whose rings are wrong"
            )
    in_use = [_ring_checksums(holds) for holds in members.values()]

    def rank(host: str) -> tuple[int, int]:
        versions = sum(builder["version"] for builder in members[host]["builders"].values())
        return versions, in_use.count(_ring_checksums(members[host]))

    source = max(holders, key=rank)
    for host, holds in members.items():
        for ring, version in holds["rings"].items():
            if version > members[source]["builders"][ring]["version"]:
                raise Refusal(
                    f"No ring was changed: {host} has a later {ring} ring than any builder. "
                    f"Restore the builders that made it to {BUILDER_DIRECTORY} on a storage node"
                )
    return source


def _refuse_other_hashing(source: str, members: Holdings, *, check_mode: bool) -> None:
    # Check mode has not written swift.conf on new nodes.
    known = {host: holds["hashing"] for host, holds in members.items() if holds["rings"] or not check_mode}
    if source in known and (odd := [host for host in known if known[host] != known[source]]):
        raise Refusal(
            f"No ring was changed: the hash suffix or prefix of {', '.join(odd)} differs from that of {source}. "
            "Mend overcloud_swift_hash_suffix and _prefix. On a node that has stored nothing yet, "
            "then delete /etc/swift/swift.conf"
        )


def choose(planned: Mapping[str, Any], holdings: Holdings, *, check_mode: bool) -> dict[str, Any]:
    """Who builds, who is served, and what keeps the rings from changing. A node that did not answer has no holding."""
    request = planned["request"]
    storage = request["storage"]
    # A node that is outside the play and has no ring has never been deployed.
    members = {
        host: holdings[host]
        for host in planned["nodes"]
        if host in holdings and (host in request["converged"] or holdings[host]["files"])
    }
    silent = [
        host
        for host in planned["nodes"]
        if host not in holdings and not is_named(request["removed"], host, storage.get(host, {}).get("ip", ""), "")
    ]
    holders = [host for host in members if host in storage and len(members[host]["builders"]) == len(RINGS)]
    with_rings = [host for host, holds in members.items() if any(_ring_checksums(holds))]
    if holders:
        source = _newest_builders(holders, members)
    elif with_rings:
        raise Refusal(
            f"No ring was changed: there are rings on {', '.join(with_rings)}, but no storage node that answered has "
            f"their builders, and new ones would place every partition anew. Copy account.builder, container.builder "
            f"and object.builder to {BUILDER_DIRECTORY} on a storage node"
        )
    elif absent := [host for host in planned["nodes"] if host not in holdings]:
        raise Refusal(f"No rings were made: {', '.join(absent)} did not answer, and may hold earlier ones")
    elif not (source := next((host for host in members if host in storage), "")):
        raise Refusal("There are no rings yet. Deploy the storage nodes first, or in the same run")
    _refuse_other_hashing(source, members, check_mode=check_mode)

    newest = members[source]["rings"]
    behind = [
        host
        for host in with_rings
        if any(version < newest.get(ring, 0) for ring, version in members[host]["rings"].items())
    ]
    return {
        "source": source,
        "first": not holders,
        "members": members,
        "silent": silent,
        "starting": [
            host for host in request["converged"] if host in members and not all(_ring_checksums(members[host]))
        ],
        # A delivery was cut short, so the data has not followed the last change yet.
        "catching_up": bool(behind) and 2 * len(behind) >= len(with_rings),
    }
