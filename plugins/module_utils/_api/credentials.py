# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Finds the cloud and the credentials that a task means. Private to this collection."""

from __future__ import annotations

import os
import re
from typing import Any

from ansible.module_utils.parsing.convert_bool import boolean

from .._config.edit import read_values
from .._config.errors import ConfigError
from .._config.files import read_text
from .._config.read_order import NOVA_CONF
from .errors import Failure

APP_NAME = "overcloud.fleet"

# Module option -> the SDK's name for it.
_SDK_SETTINGS = {
    "auth": "auth",
    "auth_type": "auth_type",
    "region_name": "region_name",
    "interface": "interface",
    "validate_certs": "verify",
    "ca_cert": "cacert",
    "client_cert": "cert",
    "client_key": "key",
    "api_timeout": "api_timeout",
}
# [keystone_authtoken] option -> the SDK's name for it.
_AUTHTOKEN_SETTINGS = {"region_name": "region_name", "cafile": "cacert", "certfile": "cert", "keyfile": "key"}


def given_cloud(params: dict[str, Any]) -> Any:
    """The SDK's CloudRegion for the task's options, clouds.yaml and OS_*, or None if none holds credentials."""
    cloud = params["cloud"] or None
    if isinstance(cloud, dict):
        return _standalone_cloud(cloud, params)
    if not isinstance(cloud, (str, type(None))):
        raise Failure("cloud must be the name of a cloud in clouds.yaml, or a dictionary like one of its entries.")
    config = _sdk_config()
    if not cloud and not params["auth"] and config.default_cloud in (None, "defaults"):
        return None
    if cloud and cloud not in config.get_cloud_names():
        looked_in = config.config_filename or "any valid clouds.yaml on the host that runs this task"
        raise Failure(f"There is no cloud {cloud} in {looked_in}.")
    return config.get_one(cloud=cloud, **_settings(params))


def service_cloud(params: dict[str, Any]) -> Any:
    """The CloudRegion for the account with which this node's Nova checks tokens."""
    from keystoneauth1 import loading

    section = _authtoken_section()
    auth_type = section.get("auth_type", "password")
    names = {option.dest for option in loading.get_plugin_loader(auth_type).get_options()}
    cloud = {
        "auth_type": auth_type,
        "auth": {name: value for name, value in section.items() if name in names},
        "interface": [section.get("interface", "internal"), "public"],
        "verify": not boolean(section.get("insecure", False)),
        **{setting: section[name] for name, setting in _AUTHTOKEN_SETTINGS.items() if name in section},
    }
    return _standalone_cloud(cloud, params)


def in_project(region: Any, project: str, domain: str | None) -> Any:
    """An auth plugin for the same user as `region`'s, scoped to a project given by name or ID."""
    from keystoneauth1 import loading

    auth = {name: value for name, value in region.config["auth"].items() if name != "system_scope"}
    if is_keystone_id(project):
        auth["project_id"] = project
    elif domain or auth.get("user_domain_name"):
        auth.update(project_name=project, project_domain_name=domain or auth["user_domain_name"])
    else:
        auth.update(project_name=project, project_domain_id=auth.get("user_domain_id") or "default")
    return loading.get_plugin_loader(region.config["auth_type"]).load_from_options(**auth)


def is_keystone_id(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{32}", text) is not None


def _authtoken_section() -> dict[str, str]:
    remedy = "Set cloud or auth, or export OS_CLOUD or the other OS_* variables"
    if not os.access(NOVA_CONF, os.R_OK):
        raise Failure(f"No credentials were given, and {NOVA_CONF} cannot be read here. {remedy}.")
    try:
        values = read_values(read_text(NOVA_CONF) or "", path=NOVA_CONF)
    except ConfigError as error:
        raise Failure(f"No credentials were given, and none can be taken from Nova: {error}") from None
    wanted = ("keystone_authtoken", values.get(("keystone_authtoken", "auth_section"), "").lower())
    section = {option: value for name in wanted for (at, option), value in values.items() if at == name and value}
    if "auth_url" not in section:
        raise Failure(f"No credentials were given, and {NOVA_CONF} has none in [keystone_authtoken]. {remedy}.")
    return section


def _standalone_cloud(cloud: dict[str, Any], params: dict[str, Any]) -> Any:
    # Whatever OS_* or clouds.yaml hold here may belong to another cloud.
    settings = {**cloud, **_settings(params), "auth": {**cloud.get("auth", {}), **(params.get("auth") or {})}}
    return _sdk_config(load_yaml_config=False, load_envvars=False).get_one(**settings)


def _settings(params: dict[str, Any]) -> dict[str, Any]:
    return {setting: params[name] for name, setting in _SDK_SETTINGS.items() if params.get(name) is not None}


def _sdk_config(**sources: Any) -> Any:
    from openstack.config import OpenStackConfig

    return OpenStackConfig(app_name=APP_NAME, **sources)
