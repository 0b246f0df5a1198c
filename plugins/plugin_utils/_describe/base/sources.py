"""Finds what a deployment runs: its script, task file or role. Private."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import yaml
from ansible import constants

from ..._parameters.values import Values
from ..site_files import site_path, site_text


class Source(NamedTuple):
    # A script's text, a task file's path, or a role's path or full name.
    target: str
    # What an UPDATE is judged by. It holds no path of the control machine, so any checkout of a site gives the same.
    content: str


def _script(values: Values, given: str) -> Source:
    text = site_text(values, given)
    if not text.strip():
        # It would succeed, and CREATE would never run the script that was meant.
        raise ValueError("is empty")
    return Source(text, text)


def _tasks(values: Values, given: str) -> Source:
    path = site_path(values, given)
    try:
        text = path.read_text(encoding="utf-8-sig")
        tasks = yaml.compose(text, Loader=yaml.CSafeLoader)
    except (OSError, UnicodeError) as error:
        raise ValueError(f"cannot be read: {error}") from None
    except yaml.YAMLError as error:
        raise ValueError(f"{path} is not YAML: {' '.join(str(error).split())}") from None
    if not isinstance(tasks, yaml.SequenceNode):
        raise ValueError(f"{path} is not a list of tasks")
    return Source(str(path), text)


def _role_directories(values: Values, given: str) -> Iterator[tuple[str, Path]]:
    places = ["roles", ".", f"{values.variables.get('playbook_dir', '.')}/roles", *constants.DEFAULT_ROLES_PATH]
    for place in places:
        path = site_path(values, place) / Path(given).expanduser()
        yield str(path), path
    collection, _dot, role = given.rpartition(".")
    if collection.count(".") == 1:
        with suppress(ImportError):
            yield given, Path(import_module(f"ansible_collections.{collection}").__path__[0], "roles", role)


def _role(values: Values, given: str) -> Source:
    for target, directory in _role_directories(values, given):
        if (directory / "tasks").is_dir() or (directory / "meta").is_dir():
            names = sorted(path.relative_to(directory) for path in directory.rglob("*") if path.is_file())
            # What tools leave behind, such as meta/.galaxy_install_info, differs from checkout to checkout.
            names = [name for name in names if not any(part.startswith((".", "__pycache__")) for part in name.parts)]
            sums = [f"{name} {hashlib.sha256((directory / name).read_bytes()).hexdigest()}" for name in names]
            return Source(target, "\n".join(sums))
    raise ValueError(f"{given} is not in {site_path(values, 'roles')}, on Ansible's roles path or in a collection")


# Each raises ValueError, with a message that is fit to show.
SOURCES: dict[str, Callable[[Values, str], Source]] = {"script": _script, "tasks": _tasks, "role": _role}
