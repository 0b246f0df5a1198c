"""Root-only copies of the files that the services last ran healthily on. Private."""

from __future__ import annotations

import json
import os
import stat
from pathlib import Path
from urllib.parse import quote

from .._config.files import read_text
from .record import state_path, write_state
from .writes import Write


def _name(directory: str, path: str) -> str:
    return f"{directory}/{quote(path, safe='')}"


def has_copy(path: str) -> bool:
    return state_path(_name("good", path)).exists()


def keep(path: str) -> None:
    """Takes the file as it is now, or its absence, as good."""
    text = read_text(path)
    status = None if text is None else os.stat(path)
    attributes = status and [status.st_uid, status.st_gid, stat.S_IMODE(status.st_mode)]
    copy = json.dumps({"text": text, "attributes": attributes}).encode()
    if not has_copy(path) or state_path(_name("good", path)).read_bytes() != copy:
        write_state(_name("good", path), copy)


def restore(path: str) -> bool:
    """Puts the good file back, if it differs. What it replaces is kept, as it may hold an operator's edits."""
    copy = json.loads(state_path(_name("good", path)).read_bytes())
    rejected = read_text(path)
    if rejected == copy["text"]:
        return False
    if rejected is not None:
        write_state(_name("rejected", path), rejected.encode())
    if copy["text"] is None:
        Path(path).unlink()
    else:
        uid, gid, mode = copy["attributes"]
        Write(path, "", rejected, copy["text"], mode=mode).perform()
        os.chown(path, uid, gid)
    return True
