"""What `lab exec` puts in force: inventories, Ansible's settings and clouds.yaml."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any

from . import lifecycle, ssh
from .host import CHECKOUT, LAB, STATE, locked, publish
from .nodes import NODES, cloud_of

SITE = LAB / "site"
HOSTS = STATE / "hosts"
# Each clone has its own site variables, so each gets its own view of the shared hosts files.
VIEW = STATE / "checkouts" / hashlib.sha256(bytes(CHECKOUT)).hexdigest()[:12]
VARIABLE_OF_INVENTORY = {"main": "ANSIBLE_INVENTORY", "d12": "LAB_INVENTORY_D12", "idle": "LAB_INVENTORY_IDLE"}

ANSIBLE_CONFIG = f"""\
[defaults]
forks = 10
host_key_checking = true
retry_files_enabled = false
timeout = 30

[ssh_connection]
pipelining = true
ssh_args = -F {ssh.CONFIG} -o ControlMaster=auto -o ControlPersist=120s
control_path_dir = {ssh.SOCKETS}
control_path = %(directory)s/%%h-%%p-%%r
"""


def publish_hosts() -> None:
    """List the nodes that are up."""
    with locked("inventory"):
        running = [node for node in NODES.values() if lifecycle.state(node) == "up"]
        for inventory in VARIABLE_OF_INVENTORY:
            groups: dict[str, Any] = {node.kind.group: {"hosts": {}} for node in NODES.values()}
            for node in running:
                if node.kind.inventory == inventory:
                    groups[node.kind.group]["hosts"][node.name] = {
                        "ansible_host": node.address,
                        "ansible_user": "root",
                        "ansible_python_interpreter": "/usr/bin/python3",
                    }
            _publish_data(HOSTS / f"{inventory}.json", groups)


def variables() -> dict[str, str]:
    """Write this checkout's files, and return the environment variables that name them."""
    publish_hosts()
    with locked("inventory"):
        inventories = {variable: str(_inventory(name)) for name, variable in VARIABLE_OF_INVENTORY.items()}
        publish(VIEW / "ansible.cfg", ANSIBLE_CONFIG)
        _publish_data(VIEW / "clouds.yaml", {"clouds": {**_clouds("main", ""), **_clouds("d12", "-d12")}})
    return {
        **inventories,
        "ANSIBLE_CONFIG": str(VIEW / "ansible.cfg"),
        "OS_CLIENT_CONFIG_FILE": str(VIEW / "clouds.yaml"),
        "PATH": f"{CHECKOUT / '.venv/bin'}{os.pathsep}{os.environ['PATH']}",
        # The machine's proxy cannot be reached from the lab's network.
        "no_proxy": "*",
        "NO_PROXY": "*",
    }


def _inventory(name: str) -> Path:
    """Link a hosts file and the site's files into one directory, and return the hosts file."""
    directory = VIEW / name
    links = {directory / "hosts.json": HOSTS / f"{name}.json"}
    links |= {directory / entry.name: entry for entry in SITE.iterdir() if entry.name != "group_vars"}
    # A directory for each group leaves room for a file that overrides the site's.
    links |= {directory / "group_vars" / file.stem / file.name: file for file in SITE.glob("group_vars/*.yml")}
    for link, target in links.items():
        link.parent.mkdir(parents=True, exist_ok=True)
        if not link.is_symlink():
            link.symlink_to(target)
    for link in directory.glob("group_vars/*/*"):
        if not link.exists():
            link.unlink()
    if name == "d12":
        services, controller = cloud_of(name)
        addresses = {
            "overcloud_rabbit_hosts": [services.address],
            "overcloud_database_host": services.address,
            "overcloud_keystone_url": f"http://{services.address}:5000/v3",
            "overcloud_controller_address": controller.address,
        }
        _publish_data(directory / "group_vars/all/overrides.json", addresses)
    return directory / "hosts.json"


def _clouds(inventory: str, suffix: str) -> dict[str, Any]:
    services, _ = cloud_of(inventory)
    admin = {
        "auth_url": f"http://{services.address}:5000/v3",
        "username": "admin",
        "password": "lab-secret-admin",
        "user_domain_name": "Default",
    }
    scopes = {"admin": {"project_name": "admin", "project_domain_name": "Default"}, "system": {"system_scope": "all"}}
    return {
        f"{name}{suffix}": {"auth": admin | scope, "region_name": "RegionOne", "identity_api_version": "3"}
        for name, scope in scopes.items()
    }


def _publish_data(path: Path, data: object) -> None:
    publish(path, json.dumps(data, indent=2) + "\n")
