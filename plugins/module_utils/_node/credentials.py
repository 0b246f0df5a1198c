"""Tries new credentials before they are written, with the libraries that the services use. Private."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from urllib.parse import unquote, urlsplit

from .._config.meaning import as_boolean
from .._imports import large_import
from . import cloud
from .compare import Comparison
from .model import ConfigFile
from .options import Values
from .system import NodeError

_TIMEOUT = 5
_LOGIN_KEYS = ("auth_", "user", "password", "project_", "system_scope", "application_credential_", "cafile")


def _try_database(url: str) -> None:
    import sqlalchemy

    if url.startswith("mysql"):
        sqlalchemy.create_engine(url, connect_args={"connect_timeout": _TIMEOUT}).connect().close()


def _try_broker(url: str, values: Values) -> None:
    """One broker that lets us in is enough, as it is for oslo.messaging."""
    import amqp

    parts = urlsplit(url)
    if parts.scheme != "rabbit":
        return
    tls: dict[str, str] | bool = False
    if as_boolean(values.get(("oslo_messaging_rabbit", "ssl"))):
        names = {"ca_certs": "ssl_ca_file", "certfile": "ssl_cert_file", "keyfile": "ssl_key_file"}
        tls = {
            name: path for name, key in names.items() if (path := values.get(("oslo_messaging_rabbit", key)))
        } or True
    errors = []
    for broker in parts.netloc.split(","):
        login, _at, host = broker.rpartition("@")
        user, _colon, password = map(unquote, login.partition(":"))
        virtual_host = unquote(parts.path[1:]) or "/"
        try:
            with amqp.Connection(host, user, password, virtual_host=virtual_host, ssl=tls, connect_timeout=_TIMEOUT):
                return
        except (OSError, amqp.AMQPError) as error:
            errors.append(f"{host}: {error}")
    raise NodeError("; ".join(errors))


def _try_keystone(values: Values, section: str) -> None:
    cloud.session(values, section).get_token()


def _trials(before: Values, after: Values) -> Iterator[tuple[tuple[str, str], str, Callable[[], None]]]:
    changed = {key for key, value in after.items() if before.get(key) != value}
    for section, key in sorted(changed):
        if key == "transport_url":
            yield (section, key), "The broker", partial(_try_broker, after[section, key], after)
        elif key in ("connection", "slave_connection") and section.endswith("database"):
            yield (section, key), "The database", partial(_try_database, after[section, key])
    for section in sorted({section for section, key in changed if key.startswith(_LOGIN_KEYS)}):
        if after.get((section, "auth_url")) and after.get((section, "password")):
            yield (section, "password"), "Keystone", partial(_try_keystone, after, section)


def _verdict(config: ConfigFile, option: tuple[str, str], peer: str, attempt: Callable[[], None]) -> str | None:
    try:
        attempt()
    # Each library has its own errors, and whichever it is, the service would meet it too.
    except Exception as error:
        variable = next((each.variable for each in config.settings if (each.section, each.key) == option), config.path)
        reason = str(error).partition("\n(Background")[0]
        return f"{variable}: {peer} did not accept the login for [{option[0]}] in {config.path}: {reason}"
    return None


def try_new_credentials(node: Comparison) -> None:
    trials = [
        (config, *trial)
        for config in node.description.configs
        if config.schema
        for trial in _trials(node.values_before[config.path], node.values[config.path])
    ]
    if not trials:
        return
    # These import each other's modules, which is not safe from several threads at once.
    with large_import():
        import keystoneauth1.loading  # noqa: F401

    with ThreadPoolExecutor(len(trials)) as pool:
        failures = [failure for failure in pool.map(lambda trial: _verdict(*trial), trials) if failure]
    if failures:
        raise NodeError("Nothing was written.\n" + "\n".join(f"  - {failure}" for failure in failures))
