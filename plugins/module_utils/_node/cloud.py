"""Reads the cloud's APIs from a node, with the service credentials in its nova.conf. Private."""

from __future__ import annotations

import time
from email.utils import parsedate_to_datetime
from typing import Any

from .._config.meaning import as_boolean
from .._imports import large_import
from .options import Values
from .system import NodeError

TIMEOUT = 10


class Forbidden(NodeError):
    """The service user may not look."""


def session(values: Values, section: str) -> Any:
    """A keystoneauth session, as Nova would make it from that section."""
    with large_import():
        from keystoneauth1 import loading
        from keystoneauth1.session import Session

    def option(name: str) -> str | None:
        return values.get((section, name)) or None

    loader: Any = loading.get_plugin_loader(option("auth_type") or "password")
    arguments = {each.dest: option(each.dest) for each in loader.get_options() if option(each.dest)}
    certificate, key = option("certfile"), option("keyfile")
    return Session(
        auth=loader.load_from_options(**arguments),
        verify=False if as_boolean(option("insecure")) else option("cafile") or True,
        cert=(certificate, key) if certificate and key else certificate,
        timeout=TIMEOUT,
    )


class Api:
    def __init__(self, values: Values, section: str, service_type: str, microversion: str | None = None) -> None:
        with large_import():
            from keystoneauth1.adapter import Adapter

        self._adapter = Adapter(
            session(values, section),
            service_type=service_type,
            interface=["internal", "public"],
            region_name=values.get((section, "region_name")) or values.get(("placement", "region_name")),
        )
        self._headers = {"OpenStack-API-Version": f"{service_type} {microversion}"} if microversion else {}

    def get(self, path: str, **query: str) -> tuple[dict[str, Any], float]:
        """The answer, and the time by the server's own clock."""
        from keystoneauth1 import exceptions

        try:
            response = self._adapter.get(path, params=query, headers=self._headers)
        except exceptions.Forbidden as error:
            raise Forbidden(str(error)) from None
        except exceptions.ClientException as error:
            raise NodeError(str(error)) from None
        date = response.headers.get("Date")
        return response.json(), parsedate_to_datetime(date).timestamp() if date else time.time()


def compute_api(values: Values) -> Api:
    return Api(values, "service_user", "compute", "2.86")
