# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Keeps the Nova servers that are a site's nodes, through openstack.cloud's modules."""

from __future__ import annotations

import json
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from ansible.utils.display import Display

from ..module_utils._config.errors import ConfigError
from ..module_utils._config.files import locked, write_atomically
from ..plugin_utils._action import FleetAction, Refusal
from ..plugin_utils._fleet.inventory import Inventory
from ..plugin_utils._parameters.spelling import check_spelling
from ..plugin_utils._parameters.values import Values
from ..plugin_utils._provision.address_book import OWN_KEYS, address_variables, book_path, book_text, read_book
from ..plugin_utils._provision.wanted import wanted_server

_ARGUMENTS = {"phase": {"type": "str", "required": True, "choices": ["survey", "converge", "record"]}}
_POLL_SECONDS = 5


def _summary(server: dict[str, Any]) -> dict[str, Any]:
    """What may be registered. The rest holds the user data and the administrator's password."""
    summary = {key: server.get(key) for key in ("id", "status", "metadata", "addresses", "key_name")}
    return {**summary, "fault": (server.get("fault") or {}).get("message")}


class ActionModule(FleetAction):
    def work(self, values: Values) -> dict[str, Any]:
        phase = self.validate_argument_spec(_ARGUMENTS)[1]["phase"]
        self._variables = values.variables
        try:
            return {"survey": self._survey, "converge": self._converge, "record": self._record}[phase](values)
        except (ValueError, ConfigError) as error:
            raise Refusal(str(error)) from None

    def _call(self, values: Values, module: str, **arguments: Any) -> dict[str, Any]:
        name = f"openstack.cloud.{module}"
        if not self._shared_loader_obj.module_loader.has_plugin(name):
            raise Refusal(
                "Playbook provision needs another collection: ansible-galaxy collection install openstack.cloud"
            )
        if values["overcloud_server_cloud"]:
            arguments["cloud"] = values["overcloud_server_cloud"]
        # These modules would write the user data, and a cloud's password, to syslog.
        no_log, self._task.no_log = self._task.no_log, True
        try:
            result: dict[str, Any] = self._execute_module(name, arguments, task_vars=self._variables)
        finally:
            self._task.no_log = no_log
        if result.get("failed"):
            raise Refusal(f"{name}: {result.get('msg')}")
        return result

    def _survey(self, values: Values) -> dict[str, Any]:
        check_spelling(values)
        inventory = Inventory(values, [])
        hosts = [str(host) for host in values.variables["ansible_play_batch"] if host not in inventory.removed]
        # By cloud, then by the server's name.
        wanted: dict[str, dict[str, str]] = defaultdict(dict)
        for host in hosts:
            name = wanted_server(inventory[host])["name"]
            cloud = json.dumps(inventory[host]["overcloud_server_cloud"], sort_keys=True)
            if (owner := wanted[cloud].setdefault(name, host)) != host:
                inventory[host].refuse("overcloud_hostname", f"{name} is already the name of {owner}")
        if problems := [*values.problems, *inventory.problems()]:
            raise Refusal.listing("Nothing was changed, as these variables need mending:", problems)
        books = {path: read_book(path) for path in {book_path(inventory[host]) for host in hosts}}

        found: dict[str, Any] = {
            host: {"server": None, "recorded": books[book_path(inventory[host])].get(host, {})} for host in hosts
        }
        for owners in wanted.values():
            for server in self._call(inventory[next(iter(owners.values()))], "server_info")["servers"]:
                if entry := found.get(owners.get(server["name"], "")):
                    if entry["server"]:
                        raise Refusal(f"Nothing was changed, as two servers are named {server['name']}. Rename one")
                    entry["server"] = _summary(server)
        # One string: it is kept for every host, and a mapping would be copied item by item for each.
        return {"found": json.dumps(found)}

    def _converge(self, values: Values) -> dict[str, Any]:
        found = json.loads(values.variables["provision_survey"]["found"]).get(values.variables["inventory_hostname"])
        result: dict[str, Any] = {"changed": False, "variables": {}, "login_timeout": 0}
        if found is None:
            return result
        wanted, server, recorded = wanted_server(values), found["server"], found["recorded"]
        if server is None:
            result.update(changed=True, diff={"before": {}, "after": self._shown(wanted)})
            if self._task.check_mode:
                return result
            server = _summary(self._call(values, "server", **wanted)["server"])
        else:
            # Never through openstack.cloud.server: it strips security groups and tags that it is not given,
            # and deletes a metadata key whose value changes.
            server = self._built(values, server)
            result.update(self._update_metadata(values, server, wanted["metadata"], recorded.get(OWN_KEYS, ())))
            if wanted.get("key_name") not in (None, server["key_name"]):
                Display().warning(f"overcloud_server_key_name: {wanted['name']} keeps the key that it was created with")
        variables = address_variables(values, server["addresses"] or {}, recorded)
        return {
            **result,
            "id": server["id"],
            "variables": variables,
            "entry": {**variables, OWN_KEYS: sorted(wanted["metadata"])},
            "login_timeout": values["overcloud_server_login_timeout"] or 0,
        }

    @staticmethod
    def _shown(wanted: dict[str, Any]) -> dict[str, Any]:
        return {key: wanted[key] for key in ("name", "flavor", "image", "nics", "metadata")}

    def _built(self, values: Values, server: dict[str, Any]) -> dict[str, Any]:
        """Waits for a server that a run which died had asked for."""
        deadline = time.monotonic() + (values["overcloud_server_timeout"] or 0)
        while server["status"] == "BUILD" and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
            listed = self._call(values, "server_info", name=server["id"])["servers"]
            server = _summary(listed[0]) if listed else {**server, "status": "DELETED"}
        if server["status"] in ("BUILD", "ERROR", "DELETED"):
            raise Refusal(
                f"Server {server['id']} is in status {server['status']} ({server['fault'] or 'no fault is given'}). "
                "It is never replaced for you: mend it or delete it, and run again"
            )
        return server

    def _update_metadata(
        self, values: Values, server: dict[str, Any], wanted: dict[str, str], own_keys: list[str]
    ) -> dict[str, Any]:
        present = server["metadata"] or {}
        before = {key: present[key] for key in (*wanted, *own_keys) if key in present}
        changes = {
            "absent": {key: text for key, text in before.items() if key not in wanted},
            "present": {key: text for key, text in wanted.items() if before.get(key) != text},
        }
        for state, metadata in changes.items():
            if metadata and not self._task.check_mode:
                self._call(values, "server_metadata", name=server["id"], metadata=metadata, state=state)
        return {"changed": before != wanted, "diff": {"before": before, "after": wanted}}

    def _record(self, values: Values) -> dict[str, Any]:
        inventory = Inventory(values, [])
        fresh: dict[Path, dict[str, Any]] = defaultdict(dict)
        for host in values.variables["ansible_play_batch"]:
            if entry := inventory[host].render("provision_server").get("entry"):
                fresh[book_path(inventory[host])][str(host)] = entry
        # A host that has left the node groups would be brought back into the inventory by its entry.
        nodes = {*inventory.nodes, *inventory.removed}
        written = []
        for path, entries in fresh.items():
            with locked(str(path)):
                before = read_book(path)
                after = {**{host: entry for host, entry in before.items() if host in nodes}, **entries}
                if after != before:
                    written.append(str(path))
                    if not self._task.check_mode:
                        write_atomically(str(path), book_text(after).encode(), mode=0o644)
            sources = {Path(source).absolute() for source in values.variables["ansible_inventory_sources"]}
            if sources.isdisjoint({path, *path.parents}):
                Display().warning(f"Later commands need `-i {path}` too, or the whole directory as their inventory.")
        return {"changed": bool(written), "written": written}
