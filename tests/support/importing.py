"""Imports files that a test writes, and reads the result back as Ansible does."""

import re

import yaml
from ansible.inventory.manager import InventoryManager
from ansible.parsing.dataloader import DataLoader
from ansible.plugins.loader import init_plugin_loader
from ansible.template import Templar
from ansible.utils.collection_loader import AnsibleCollectionConfig
from ansible.vars.manager import VariableManager
from ansible_collections.overcloud.fleet.plugins.module_utils._node.model import Facts
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.describe import describe, roles_of
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.validate import schema_problems
from ansible_collections.overcloud.fleet.plugins.plugin_utils._import.directory import write_files
from ansible_collections.overcloud.fleet.plugins.plugin_utils._import.importer import import_files
from ansible_collections.overcloud.fleet.plugins.plugin_utils._import.inventory import File, inventory_files
from ansible_collections.overcloud.fleet.plugins.plugin_utils._import.report import report
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.values import Values

from .describing import SITE, options


class Import:
    """Each file is a name and its text, and may have a third item: {"group": ...} or {"host": ...}."""

    def __init__(self, directory, *files, release=31):
        items = []
        for name, text, *scope in files:
            (directory / name).write_bytes(text.encode())
            items.append({"path": str(directory / name), **dict(*scope)})
        self.directory = directory / "site"
        self.imported = import_files(items, release)
        self.report = report(self.imported)
        self.files = inventory_files(self.imported.site) | {"report.md": File(self.report)}
        write_files(self.directory, self.files, overwrite=True, dry_run=False)
        self.keys = [key for source in self.imported.sources for key in source.keys]
        assert all(key.status for key in self.keys)

    def outcome(self, name, file=""):
        """The report's words for the key."""
        [key] = [key for key in self.keys if key.name == name and key.source.path.endswith(file)]
        return f"{key.status.value}: {key.detail}"

    def files_with(self, text):
        return [name for name, file in self.files.items() if text in file.text]

    def fill_in(self, **values):
        for path in self.directory.glob("*_vars/*/*.yml"):
            pattern = r"""(?m)^(\w+): "\{\{ undef\(.*"""
            path.write_text(re.sub(pattern, lambda it: f"{it[1]}: {values[it[1]]}", path.read_text()))

    def values(self, group="compute", host="c1"):
        """The variables of a host in a site that gives whatever the import does not."""
        if not AnsibleCollectionConfig.collection_finder:
            init_plugin_loader()
        site = {name: value for name, value in SITE.items() if name.startswith("overcloud_")}
        hosts = {"all": {"vars": site}, group: {"hosts": {host: {"ansible_host": SITE["ansible_host"]}}}}
        (self.directory / "hosts.yml").write_text(yaml.safe_dump(hosts))
        loader = DataLoader()
        inventory = InventoryManager(loader, [str(self.directory)])
        variables = VariableManager(loader, inventory).get_vars(host=inventory.get_host(host))
        return Values(variables, Templar(loader, variables).template)

    def node(self, group="compute", host="c1", uuid=None):
        values = self.values(group, host)
        node = describe(values, roles_of(values), Facts(machine_uuid=uuid), {})
        values.problems.update(dict.fromkeys(schema_problems(node)))
        return node

    def options(self, *where, file="nova", **more):
        return options(self.node(*where, **more), file)
