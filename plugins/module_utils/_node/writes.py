"""A path's present and wanted state. Private."""

from __future__ import annotations

import grp
import os
import pwd
import stat
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .._config.files import locked, read_text, write_atomically
from .system import NodeError


@dataclass
class Write:
    """Text of None means that there is no file. An owner, group or mode of None is left as it is."""

    path: str
    role: str
    before: str | None
    after: str | None
    owner: str | None = None
    group: str | None = None
    mode: int | None = None

    @property
    def changes_text(self) -> bool:
        return self.before != self.after

    def perform(self) -> None:
        if self.after is None:
            Path(self.path).unlink(missing_ok=True)
        elif self.changes_text:
            make_directory(os.path.dirname(self.path))
            with locked(self.path):
                if read_text(self.path) != self.before:
                    raise NodeError(f"Something else wrote {self.path} during this run. Run again")
                write_atomically(self.path, self.after.encode(), owner=self.owner, group=self.group, mode=self.mode)
        else:
            set_attributes(self.path, self.owner, self.group, self.mode)


def make_directory(path: str) -> None:
    """Makes what is missing of a path, readable by the services whatever the umask."""
    if not os.path.isdir(path):
        make_directory(os.path.dirname(path))
        os.mkdir(path)
        os.chmod(path, 0o755)


def attribute_change(path: str, owner: str | None, group: str | None, mode: int | None) -> tuple[str, str] | None:
    """The present and wanted `owner:group mode` of an existing path, if they differ."""
    status = os.stat(path)
    has_owner, has_group, has_mode = str(status.st_uid), str(status.st_gid), stat.S_IMODE(status.st_mode)
    with suppress(KeyError):
        has_owner = pwd.getpwuid(status.st_uid).pw_name
    with suppress(KeyError):
        has_group = grp.getgrgid(status.st_gid).gr_name
    present = f"{has_owner}:{has_group} {has_mode:04o}"
    wanted = f"{owner or has_owner}:{group or has_group} {has_mode if mode is None else mode:04o}"
    return None if present == wanted else (present, wanted)


def set_attributes(path: str, owner: str | None, group: str | None, mode: int | None) -> None:
    if attribute_change(path, owner, group, mode):
        os.chown(path, pwd.getpwnam(owner).pw_uid if owner else -1, grp.getgrnam(group).gr_gid if group else -1)
        if mode is not None:
            os.chmod(path, mode)
