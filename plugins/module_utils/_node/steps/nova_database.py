"""Nova's database schemas, and the mappings of cell0 and the first cell. Private."""

from __future__ import annotations

import shutil
import tempfile
from typing import Any
from urllib.parse import urlsplit

from ..._config.edit import Option, edit
from ..system import NodeError, run
from .kind import Kind

_CELL0 = "00000000-0000-0000-0000-000000000000"
_NO_BROKER = "none:///"


class NovaDatabase(Kind):
    follows_files = True

    def inputs(self) -> object:
        return [self.spec, self._urls()]

    def pending(self) -> str | None:
        return super().pending() and "synced"

    def apply(self) -> None:
        _api, database, broker = self._urls()
        self._manage("api_db", "sync")
        cells = self._cells()
        if cell0 := cells.pop(_CELL0, None):
            # Nova would name cell0's database after the cell's. An existing one keeps the name that it has.
            url = urlsplit(database)._replace(path=urlsplit(cell0["database_connection"]).path).geturl()
            self._follow(cell0, url, _NO_BROKER)
        else:
            self._manage("cell_v2", "map_cell0")
        if cells:
            self._follow(self._our_cell(list(cells.values()), database), database, broker)
        else:
            self._manage("cell_v2", "create_cell", f"--name={self.spec['cell']}")
        self._manage("db", "sync")

    def _urls(self) -> list[str]:
        values = self.node.values.get(self.spec["config"], {})
        keys = (("api_database", "connection"), ("database", "connection"), ("DEFAULT", "transport_url"))
        return [values.get(key, "") for key in keys]

    def _manage(self, *arguments: str) -> None:
        # A schema migration takes as long as the tables are big, and must not be cut short.
        run(["nova-manage", "--config-file", self.spec["config"], *arguments], user="nova", timeout=None)

    def _cells(self) -> dict[str, Any]:
        import sqlalchemy

        query = sqlalchemy.text("SELECT uuid, name, database_connection, transport_url FROM cell_mappings")
        with sqlalchemy.create_engine(self._urls()[0]).connect() as connection:
            return {row["uuid"]: row for row in connection.execute(query).mappings()}

    def _our_cell(self, cells: list[Any], database: str) -> Any:
        same_database = [cell for cell in cells if cell["database_connection"] == database]
        candidates = same_database or [cell for cell in cells if cell["name"] == self.spec["cell"]] or cells
        if len(candidates) > 1:
            names = ", ".join(str(cell["name"]) for cell in cells)
            raise NodeError(f"controller_cell_name: must say which of the cells {names} these controllers serve")
        return candidates[0]

    def _follow(self, cell: Any, database: str, broker: str) -> None:
        # A mapping with {placeholders} follows nova.conf by itself.
        mapped = (cell["database_connection"], cell["transport_url"])
        wanted = tuple(old if "{" in old else new for old, new in zip(mapped, (database, broker)))
        if wanted == mapped:
            return
        # In a file, since arguments are open to every user of the node. The broker's URL is in nova.conf.
        options = [Option("database", "connection", wanted[0], literal=True)]
        arguments = ["cell_v2", "update_cell", f"--cell_uuid={cell['uuid']}"]
        if wanted[1] == _NO_BROKER or "{" in wanted[1]:
            # nova-manage could not start on this one, which holds no login.
            arguments.append(f"--transport-url={wanted[1]}")
        with tempfile.NamedTemporaryFile("w", dir="/run", suffix=".conf") as override:
            override.write(edit("", options, None, path=override.name).text)
            override.flush()
            shutil.chown(override.name, "nova")
            self._manage("--config-file", override.name, *arguments)
