"""Writes an import's files, after checking that none of the site's own is lost or hidden by them. Private."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ...module_utils._config.errors import ConfigError
from ...module_utils._config.files import write_atomically
from .._action import Refusal
from .inventory import FILL_IN, GROUPS, SECRETS, VALUES, File

_VARS_SUFFIXES = ("", ".yml", ".yaml", ".json")


def _hidden(directory: Path, names: list[str]) -> Iterator[str]:
    """Ansible reads group_vars/all/ or group_vars/all.yml, and never both."""
    for folder in sorted({(directory / name).parent for name in names if "/" in name}):
        for file in (Path(f"{folder}{suffix}") for suffix in _VARS_SUFFIXES):
            if file.is_file():
                yield f"{file} would be hidden from Ansible by the directory {folder}/. Move it into that directory"


def _is_as_wanted(path: Path, file: File) -> bool:
    if not (path.is_file() and path.read_bytes() == file.text.encode()):
        return False
    return not (path.name == SECRETS and path.stat().st_mode & 0o077)


def write_files(directory: Path, files: dict[str, File], *, overwrite: bool, dry_run: bool) -> bool:
    """Returns whether anything changed."""
    try:
        patterns = [GROUPS, *(f"*_vars/*/{name}" for name in (VALUES, FILL_IN, SECRETS))]
        earlier = {path for pattern in patterns for path in directory.glob(pattern)}
        stale = sorted(earlier - {directory / name for name in files})
        changed = {directory / name: file for name, file in files.items() if not _is_as_wanted(directory / name, file)}
        problems = list(_hidden(directory, list(files)))
        for path in [*changed, *stale]:
            if path.is_dir():
                problems.append(f"{path} is a directory")
            elif path.exists() and not overwrite:
                problems.append(
                    f"{path} exists. Choose another overcloud_import_dir, or set overcloud_import_overwrite"
                )
        if problems:
            raise Refusal.listing("Nothing was written:", problems)
        if not dry_run:
            for path in changed:
                path.parent.mkdir(parents=True, exist_ok=True)
            for path, file in changed.items():
                write_atomically(str(path), file.text.encode(), mode=file.mode)
            for path in stale:
                path.unlink()
    except (OSError, ConfigError) as error:
        raise Refusal(f"overcloud_import_dir: {error}") from None
    return bool(changed or stale)
