# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Writes inventory variables and a report from Puppet's, TripleO's or Nova's own files."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ..plugin_utils._action import FleetAction, Refusal
from ..plugin_utils._import.directory import write_files
from ..plugin_utils._import.importer import import_files
from ..plugin_utils._import.inventory import File, inventory_files
from ..plugin_utils._import.model import BadInput
from ..plugin_utils._import.report import REPORT, counts, report, to_fill_in
from ..plugin_utils._parameters.values import Values


class ActionModule(FleetAction):
    _requires_connection = False

    def work(self, values: Values) -> dict[str, Any]:
        self.validate_argument_spec({})
        items, directory = values["overcloud_import_files"], values["overcloud_import_dir"]
        overwrite, release = values["overcloud_import_overwrite"], values["overcloud_nova_release"]
        for variable in ("overcloud_import_files", "overcloud_import_dir"):
            if not values.is_set(variable):
                values.refuse(variable, "is required")
        if values.problems:
            raise Refusal.listing("Nothing was written:", values.problems)
        try:
            imported = import_files(items, release)
        except BadInput as error:
            raise Refusal.listing("Nothing was written:", [str(error)]) from None

        target = Path(directory).expanduser().absolute()
        files = inventory_files(imported.site) | {REPORT: File(report(imported))}
        changed = write_files(target, files, overwrite=overwrite, dry_run=self._task.check_mode)
        found = counts(key for source in imported.sources for key in source.keys)
        return {
            "changed": changed,
            "counts": found,
            "summary": [
                f"Keys: {', '.join(f'{number} {status}' for status, number in found.items())}.",
                f"Variables: {len(to_fill_in(imported))} to fill in, {len(imported.wanted)} still to set.",
                "Nothing was written, as this is check mode." if self._task.check_mode else f"Read {target / REPORT}",
            ],
        }
