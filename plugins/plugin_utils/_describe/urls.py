"""Broker and database URLs, made from their parts. Private."""

from __future__ import annotations

from urllib.parse import quote

from .networks import bracketed, is_address


def endpoint(host: str, port: int) -> str:
    """`host:port`, unless the host already names a port."""
    return host if ":" in host and not is_address(host.strip("[]")) else f"{bracketed(host)}:{port}"


def _login(user: str, password: str) -> str:
    return f"{quote(user, safe='')}:{quote(password, safe='')}"


def broker_url(hosts: list[str], port: int, user: str, password: str, virtual_host: str) -> str:
    brokers = ",".join(f"{_login(user, password)}@{endpoint(host, port)}" for host in hosts)
    return f"rabbit://{brokers}/{'' if virtual_host == '/' else quote(virtual_host, safe='')}"


def database_url(host: str, port: int, user: str, password: str, database: str) -> str:
    return f"mysql+pymysql://{_login(user, password)}@{endpoint(host, port)}/{quote(database, safe='')}"
