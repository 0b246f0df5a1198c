"""Turns another tool's files into inventory variables. It writes nothing. Private."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from .extra_options import keep_mappings_apart
from .hiera import Hiera
from .implied import add_implied
from .model import Kind, Scope, Source, Status
from .names import Leftovers
from .nova_conf import NovaConf
from .parameters import Placer
from .site import Site
from .sources import read_sources
from .trial import check
from .tripleo import TripleO, keep_roles_apart


@dataclass(frozen=True)
class Imported:
    sources: list[Source]
    site: Site
    # What the roles ask for and no file gave, by variable.
    wanted: dict[str, str]
    # For each node's nova.conf, the options that the roles would add or remove.
    additions: dict[str, list[str]]


def import_files(items: list[Any], release: int) -> Imported:
    sources = read_sources(items)
    site, leftovers = Site(release), Leftovers()

    tripleo = TripleO(site)
    tripleo.read(sources)
    plain = [source.key(*row) for source in sources if source.kind is Kind.HIERA for row in source.data.rows]
    hiera = Hiera([*plain, *tripleo.hiera], site)
    Placer(site, hiera, leftovers).place(tripleo.heat)

    by_scope: dict[Scope, list[Source]] = defaultdict(list)
    for source in sources:
        if source.kind is Kind.NOVA_CONF:
            by_scope[source.scope].append(source)
    confs = {files[0].path: NovaConf(files, site, leftovers) for files in by_scope.values()}
    for conf in confs.values():
        conf.place()

    if any(key.status is Status.MAPPED for key in plain):
        site.ask(
            "Hiera does not say which nodes had which classes. Move a feature, such as Ceph, to the group that had it."
        )
    site.settle_layers()
    keep_mappings_apart(site, hiera)
    add_implied(site, is_tripleo=any(source.kind is Kind.ENVIRONMENT for source in sources))
    site.unescape_secrets()
    site.spread_secrecy()
    keep_roles_apart(site)
    for scope, variables in site.variables.items():
        if scope.kind == "machine" and variables:
            site.ask(f"Rename host_vars/{scope.name} after the host with that machine UUID.")
    wanted = check(site)
    return Imported(sources, site, wanted, {path: conf.additions() for path, conf in confs.items()})
