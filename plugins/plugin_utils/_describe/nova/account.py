"""User nova and its SSH key pair. Private."""

from __future__ import annotations

import re

from ..node import Node

_SSH_DIRECTORY = "/var/lib/nova/.ssh"
# OpenSSH's key types, with the file in which ssh looks for each.
_KEY_FILES = {
    "ssh-rsa": "id_rsa",
    "ssh-ed25519": "id_ed25519",
    **{f"ecdsa-sha2-nistp{bits}": "id_ecdsa" for bits in (256, 384, 521)},
}
# ssh-ecdsa is Puppet's name. It serves for a private key, where it only picks the file.
_PRIVATE_KEY_FILES = {**_KEY_FILES, "ssh-ecdsa": "id_ecdsa"}


def _key(node: Node, variable: str, types: dict[str, str]) -> tuple[str, str] | None:
    given = node[variable]
    if not given:
        return None
    kind, key = given.get("type"), given.get("key")
    if not (kind and key and isinstance(kind, str) and isinstance(key, str)):
        node.refuse(variable, "needs both a `type` and a `key`")
    elif kind not in types:
        dsa = ". OpenSSH no longer accepts DSA keys" if kind in ("ssh-dsa", "ssh-dss") else ""
        node.refuse(variable, f"its type must be one of {', '.join(types)}{dsa}")
    else:
        return kind, key.strip()
    return None


def _key_file(node: Node, name: str, content: str, **fields: bool) -> None:
    node.directory(_SSH_DIRECTORY, owner="nova", group="nova", mode=0o700)
    node.file(f"{_SSH_DIRECTORY}/{name}", content, owner="nova", group="nova", mode=0o600, **fields)


def _public_key(node: Node, kind: str, key: str) -> None:
    # The whole line of a .pub file is as good as its middle word.
    if found := re.fullmatch(rf"([A-Za-z0-9+/=]+)|{kind} +([A-Za-z0-9+/=]+)( .*)?", key):
        _key_file(node, "authorized_keys", f"{kind} {found[1] or found[2]} nova\n", block=True)
    else:
        node.refuse("nova_public_key", f"its key must be one {kind} key, as its .pub file has it")


def _private_key(node: Node, kind: str, key: str) -> None:
    node.values.secrets.add(key)
    lines = [line.strip() for line in key.splitlines()]
    if len(lines) > 1 and lines[0].startswith("-----BEGIN "):
        # OpenSSH cannot read a key with CRLF, or without its last line end.
        _key_file(node, _PRIVATE_KEY_FILES[kind], "\n".join(lines) + "\n", secret=True)
    else:
        node.refuse("nova_private_key", "its key must be the text of a private key file, with its line breaks")


def describe_account(node: Node) -> None:
    node.account("nova", uid=node["nova_user_id"], gid=node["nova_group_id"], shell=node["nova_shell"] or None)
    if public := _key(node, "nova_public_key", _KEY_FILES):
        _public_key(node, *public)
    if private := _key(node, "nova_private_key", _PRIVATE_KEY_FILES):
        _private_key(node, *private)
