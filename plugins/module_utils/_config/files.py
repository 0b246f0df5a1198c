"""Reading, locking and replacing a configuration file. Private to the collection."""

from __future__ import annotations

import contextlib
import errno
import fcntl
import grp
import os
import pwd
import stat
import time
from collections.abc import Callable, Iterator

from .errors import file_error

SIZE_LIMIT = 16 * 1024 * 1024
LOCK_TIMEOUT_SECONDS = 60

_ACL = "system.posix_acl_access"
# The kernel derives these from the content.
_CONTENT_HASHES = ("security.ima", "security.evm")
_held_locks: set[str] = set()


def read_text(path: str) -> str | None:
    """Return the text with its line ends as they are, or None if there is no such file."""
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise file_error(path, "is not a regular file")
        with open(path, "rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise file_error(path, f"cannot be read: {error.strerror}") from None
    if len(data) > SIZE_LIMIT:
        raise file_error(path, f"is larger than the limit of {SIZE_LIMIT >> 20} MiB")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise file_error(path, "is not UTF-8, so the service cannot read it. Save it as UTF-8", line) from None


@contextlib.contextmanager
def locked(path: str) -> Iterator[None]:
    """Keep other writers out, from the read to the write. A process may nest its own locks.

    The lock is on the directory: the file itself is replaced, and a lock file would be left behind.
    """
    directory = os.path.dirname(os.path.realpath(path))
    if directory in _held_locks:
        yield
        return
    try:
        descriptor = os.open(directory, os.O_RDONLY | os.O_DIRECTORY)
    except OSError as error:
        raise file_error(path, f"cannot open its directory: {error.strerror}") from None
    try:
        _wait_for_lock(descriptor, path)
        _held_locks.add(directory)
        yield
    finally:
        _held_locks.discard(directory)
        os.close(descriptor)


def write_atomically(
    path: str,
    data: bytes,
    *,
    owner: str | int | None = None,
    group: str | int | None = None,
    mode: int | None = None,
    prepare: Callable[[str], object] | None = None,
) -> None:
    """Replace a file, or the target of a link, so that a reader sees all of the old bytes or all of the new.

    Owner, group, mode, ACL and security label stay unless they are given. A new file gets mode 0640 and the
    group of its directory. `prepare` is called with the path of the finished copy, before that takes over.
    """
    target = os.path.realpath(path)
    directory, name = os.path.split(target)
    # One fixed name, so that the next write clears away what a killed one left.
    temporary = os.path.join(directory, f".{name}.overcloud-new")
    try:
        uid = _numeric(owner, lambda user: pwd.getpwnam(user).pw_uid)
        gid = _numeric(group, lambda team: grp.getgrnam(team).gr_gid)
    except KeyError:
        raise file_error(path, f"cannot belong to {owner or ''}:{group or ''}: no such user or group") from None
    with locked(target):
        try:
            _discard(temporary)
            with open(temporary, "xb", opener=lambda file, flags: os.open(file, flags, 0o600)) as file:
                file.write(data)
                file.flush()
                _set_access(file.fileno(), target, uid, gid, mode)
                if prepare:
                    prepare(temporary)
                os.fsync(file.fileno())
            os.replace(temporary, target)
        except OSError as error:
            raise file_error(path, f"cannot be written, and is as it was: {error.strerror}") from None
        finally:
            with contextlib.suppress(OSError):
                _discard(temporary)
        _sync_directory(directory)


def _wait_for_lock(descriptor: int, path: str) -> None:
    deadline = time.monotonic() + LOCK_TIMEOUT_SECONDS
    while True:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return
        except BlockingIOError:
            if time.monotonic() > deadline:
                raise file_error(path, f"another writer has held the lock for {LOCK_TIMEOUT_SECONDS} s") from None
            time.sleep(0.05)


def _numeric(name: str | int | None, look_up: Callable[[str], int]) -> int | None:
    if name is None or isinstance(name, int):
        return name
    return int(name) if name.isdigit() else look_up(name)


def _set_access(descriptor: int, target: str, uid: int | None, gid: int | None, mode: int | None) -> None:
    exists = os.path.exists(target)
    if exists:
        old = os.stat(target)
        usual_uid, usual_gid, usual_mode = old.st_uid, old.st_gid, stat.S_IMODE(old.st_mode)
    else:
        usual_gid = os.stat(os.path.dirname(target)).st_gid if os.geteuid() == 0 else -1
        usual_uid, usual_mode = -1, 0o640
    os.fchown(descriptor, usual_uid if uid is None else uid, usual_gid if gid is None else gid)
    if exists:
        _copy_extended_attributes(target, descriptor)
    os.fchmod(descriptor, usual_mode if mode is None else mode)


def _copy_extended_attributes(source: str, descriptor: int) -> None:
    try:
        names = os.listxattr(source)
    except OSError as error:
        if error.errno == errno.ENOTSUP:
            return
        raise
    if _ACL in os.listxattr(descriptor):
        # Inherited from the directory, it could let in readers whom the old file kept out.
        os.removexattr(descriptor, _ACL)
    for name in names:
        if name not in _CONTENT_HASHES:
            os.setxattr(descriptor, name, os.getxattr(source, name))


def _discard(path: str) -> None:
    with contextlib.suppress(FileNotFoundError):
        os.unlink(path)


def _sync_directory(directory: str) -> None:
    descriptor = os.open(directory, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
