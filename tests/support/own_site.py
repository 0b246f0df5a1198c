"""A site in a directory of its own, on some of the lab's nodes. Other nodes may come and go without changing it."""

import json
import shutil

from . import lab


class Site:
    def __init__(self, directory, **groups):
        self.directory = directory
        shutil.copytree(lab.CHECKOUT / "tests/lab/site/group_vars", directory / "group_vars")
        (directory / "group_vars/all").mkdir()
        (directory / "group_vars/all.yml").rename(directory / "group_vars/all/lab.yml")
        login = {"ansible_user": "root", "ansible_python_interpreter": "/usr/bin/python3"}
        hosts = {
            group: {"hosts": {node: {"ansible_host": lab.address(node), **login} for node in nodes}}
            for group, nodes in groups.items()
        }
        self.write("hosts.json", hosts)

    def write(self, name, content):
        """Text is written as it is, and anything else as JSON."""
        path = self.directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    def set(self, **variables):
        """Replaces the variables that the test has given the whole site."""
        self.write("group_vars/all/test.json", variables)

    def run(self, playbook, *arguments, **options):
        return lab.playbook(playbook, "-i", self.directory / "hosts.json", *arguments, **options)

    def base(self, *arguments, then=(), always=(), **options):
        """Applies role base to the compute group, with further tasks after it."""
        role = {"ansible.builtin.import_role": {"name": "overcloud.fleet.base"}}
        play = {"hosts": "compute", "gather_facts": False, "tasks": [{"block": [role, *then], "always": list(always)}]}
        # Away from the inventory, as the collection's own playbooks are.
        return self.run(self.write("elsewhere/base.json", [play]), *arguments, **options)
