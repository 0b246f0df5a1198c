"""The server that a host's variables ask for. Private."""

from __future__ import annotations

import json
import re
from typing import Any

from .._describe.site_files import site_text
from .._fleet.hosts import host_name
from .._parameters.table import PARAMETERS
from .._parameters.values import Values

# Nova's limits. That on user data is 65,535 bytes of base64.
_METADATA_KEY = re.compile(r"[a-zA-Z0-9_:. -]{1,255}")
_METADATA_VALUE_LIMIT = 255
_USER_DATA_LIMIT = 49149


def _metadata(values: Values) -> dict[str, str]:
    variable = "overcloud_server_metadata"
    given = {key: value for key, value in (values[variable] or {}).items() if value is not None}
    metadata = {key: text if isinstance(text, str) else json.dumps(text, sort_keys=True) for key, text in given.items()}
    for key, text in metadata.items():
        if not _METADATA_KEY.fullmatch(key):
            values.refuse(variable, f"Nova takes only letters, digits, spaces and -_:. in a key, not {key!r}")
        if len(text) > _METADATA_VALUE_LIMIT:
            values.refuse(variable, f"{key} is longer than the {_METADATA_VALUE_LIMIT} characters that Nova takes")
    return metadata


def _user_data(values: Values) -> str | None:
    variable = "overcloud_server_user_data"
    if not values[variable]:
        return None
    try:
        text = site_text(values, values[variable])
    except ValueError as error:
        values.refuse(variable, str(error))
        return None
    if len(text.encode()) > _USER_DATA_LIMIT:
        values.refuse(variable, f"is longer than the {_USER_DATA_LIMIT} bytes that Nova takes")
    return text


def wanted_server(values: Values) -> dict[str, Any]:
    """The arguments of openstack.cloud.server. What is wrong is left in `values.problems`."""
    for variable in ("overcloud_server_flavor", "overcloud_server_image", "overcloud_server_networks"):
        if not values.is_set(variable):
            values.refuse(variable, f"is required. {PARAMETERS[variable].help.rstrip('.')}")
    same_name = ("flavor", "image", "key_name", "security_groups", "availability_zone", "config_drive", "timeout")
    arguments = {
        **{name: values[f"overcloud_server_{name}"] for name in same_name},
        "name": host_name(values),
        "nics": [{"net-name": network} for network in values["overcloud_server_networks"] or ()],
        "metadata": _metadata(values),
        "userdata": _user_data(values),
        # The module's default would put the node on the public network.
        "auto_ip": False,
    }
    return {name: value for name, value in arguments.items() if value not in (None, "")}
