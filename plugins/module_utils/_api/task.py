# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What all the API modules share: their common options, and the way from those to a result. Private."""

from __future__ import annotations

import json
import traceback
from collections.abc import Callable
from typing import Any

from ansible.module_utils.basic import AnsibleModule, missing_required_lib

from .._config.read_order import NOVA_CONF
from .._imports import large_import
from . import credentials
from .client import Client
from .errors import Failure, Refused


def api_module(options: dict[str, Any], **rules: Any) -> AnsibleModule:
    common = {
        "cloud": {"type": "raw"},
        "auth": {"type": "dict", "no_log": True},
        "auth_type": {"type": "str"},
        "region_name": {"type": "str"},
        "interface": {"type": "str", "choices": ["admin", "internal", "public"], "aliases": ["endpoint_type"]},
        "validate_certs": {"type": "bool", "aliases": ["verify"]},
        "ca_cert": {"type": "path", "aliases": ["cacert"]},
        "client_cert": {"type": "path", "aliases": ["cert"]},
        "client_key": {"type": "path", "aliases": ["key"], "no_log": False},
        "api_timeout": {"type": "float"},
        "fallback_project": {"type": "str"},
        "fallback_project_domain": {"type": "str"},
        "wait": {"type": "bool", "default": True},
        "timeout": {"type": "int", "default": 180},
        "sdk_log_path": {"type": "path"},
        "sdk_log_level": {"type": "str", "default": "INFO", "choices": ["INFO", "DEBUG"]},
        "sealed_credentials": {"type": "str", "no_log": True},
    }
    return AnsibleModule({**common, **options}, supports_check_mode=True, **rules)


def run(module: AnsibleModule, work: Callable[[Client], dict[str, Any]], as_service: bool = False) -> None:
    """Connect, do the work and end the module. `as_service` takes nova.conf's credentials and no others."""
    try:
        result = work(_connect(module, as_service))
    except Refused as error:
        module.fail_json(msg=str(error), problems=error.problems)
    except Failure as error:
        module.fail_json(msg=str(error))
    if result.pop("failed", False):
        module.fail_json(**result)
    module.exit_json(**result)


def _connect(module: AnsibleModule, as_service: bool) -> Client:
    try:
        with large_import():
            import openstack
            from keystoneauth1.exceptions import ClientException
            from yaml import YAMLError
    except ImportError:
        module.fail_json(msg=missing_required_lib("openstacksdk"), exception=traceback.format_exc())

    params = {**module.params, **json.loads(module.params.get("sealed_credentials") or "{}")}
    if params.get("sdk_log_path"):
        openstack.enable_logging(debug=params["sdk_log_level"] == "DEBUG", path=params["sdk_log_path"])
    try:
        region = credentials.service_cloud(params) if as_service else _task_cloud(module, params)
        fallback = [
            params.get(key) or region.config.get(key) for key in ("fallback_project", "fallback_project_domain")
        ]
        return Client(region, module.warn, *fallback)
    except YAMLError as error:
        # The parser's own message may quote a password.
        mark = getattr(error, "problem_mark", None)
        place = f"{mark.name}, near line {mark.line + 1}," if mark else "clouds.yaml or secure.yaml"
        raise Failure(f"{place} is not valid YAML.") from None
    except (openstack.exceptions.SDKException, ClientException, TypeError) as error:
        # keystoneauth reports an unknown key in `auth` as a TypeError.
        raise Failure(f"The credentials cannot be used: {error}") from None


def _task_cloud(module: AnsibleModule, params: dict[str, Any]) -> Any:
    region = credentials.given_cloud(params)
    if region is None:
        region = credentials.service_cloud(params)
        module.deprecate(
            f"No credentials were given, so those in [keystone_authtoken] of {NOVA_CONF} were used. "
            "Set cloud or auth (for the roles, overcloud_cloud).",
            version="1.0.0",
            collection_name="overcloud.fleet",
        )
    return region
