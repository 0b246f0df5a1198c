"""Describes a host from plain variables, with no Ansible run and no node."""

from ansible_collections.overcloud.fleet.plugins.module_utils._node.model import Facts
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.describe import describe
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.values import Values

SITE = {
    "inventory_hostname": "c1",
    "group_names": [],
    "ansible_host": "192.0.2.21",
    "overcloud_rabbit_hosts": ["mq1"],
    "overcloud_rabbit_userid": "u",
    "overcloud_rabbit_password": "secret-rabbit",
    "overcloud_database_host": "db",
    "overcloud_database_password": "secret-database",
    "overcloud_keystone_url": "http://keystone:5000/v3",
    "overcloud_nova_password": "secret-nova",
    "overcloud_neutron_password": "secret-neutron",
    "overcloud_placement_password": "secret-placement",
    "overcloud_migration_secret": "secret-migration-0123456789abcdef",
}


def described(*roles, facts=None, fleet=None, **variables):
    return describe(Values({**SITE, **variables}), roles, facts or Facts(), fleet or {})


def problems(node):
    return "\n".join(node.values.problems)


def options(node, file="nova"):
    """The file's settings as {"section/key": value}. The description must have no problem."""
    assert not problems(node)
    return {setting.name: setting.value for setting in node.settings[file].values()}


def files(node):
    assert not problems(node)
    return {file.path: file for file in node.description.files}
