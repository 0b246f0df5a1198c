# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Turns the projects that a task names into IDs. Private to this collection."""

from __future__ import annotations

from collections.abc import Iterable

from .client import KEYSTONE, Client, in_parallel, path
from .credentials import is_keystone_id
from .errors import ApiError


def project_ids(client: Client, references: Iterable[str], problems: list[str]) -> dict[str, str]:
    """Name or ID -> ID. Nova cannot be left to check: it stores any text when it cannot ask Keystone."""

    def look_up(reference: str) -> list[str]:
        try:
            if is_keystone_id(reference) and client.find(path("projects", reference), KEYSTONE):
                return [reference]
            named = [project["id"] for project in client.listing("/projects", "projects", KEYSTONE, name=reference)]
            return named or ([reference] if client.find(path("projects", reference), KEYSTONE) else [])
        except ApiError as error:
            if error.status == 403 and is_keystone_id(reference):
                return [reference]
            raise

    wanted = sorted(set(references))
    ids = {}
    for reference, found in zip(wanted, in_parallel(look_up, wanted)):
        if len(found) == 1:
            ids[reference] = found[0]
        elif found:
            problems.append(f"Several domains have a project {reference}. Give one of its IDs: {', '.join(found)}.")
        else:
            problems.append(f"Keystone has no project {reference}.")
    return ids
