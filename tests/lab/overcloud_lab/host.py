"""The machine that carries the lab: its directories, commands, locks and prerequisites."""

import fcntl
import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

LAB = Path(__file__).resolve().parents[1]
CHECKOUT = LAB.parents[1]
SCRIPTS = LAB / "scripts"
CACHE = Path("/var/cache/overcloud-lab")
STATE = Path("/var/lib/overcloud-lab")
LOCKS = Path("/run/lock/overcloud-lab")

PACKAGE_OF_PROGRAM = {
    "mmdebstrap": "mmdebstrap",
    "systemd-nspawn": "systemd-container",
    "dpkg-scanpackages": "dpkg-dev",
    "ip": "iproute2",
    "losetup": "mount",
    "ssh": "openssh-client",
}


class LabError(Exception):
    """A failure that is reported to the user without a traceback."""


def say(message: str) -> None:
    sys.stderr.write(f"lab: {message}\n")


def run(*command: str | Path, cwd: Path | None = None, stdin: str = "") -> str:
    """Return a command's output, or fail with the end of it."""
    words = [str(word) for word in command]
    done = subprocess.run(words, input=stdin, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        ending = "\n".join(done.stdout.splitlines()[-20:] + done.stderr.splitlines()[-20:])
        raise LabError(f"`{shlex.join(words)}` ended with status {done.returncode}:\n{ending}")
    return done.stdout


def wait(condition: Callable[[], bool], seconds: float) -> bool:
    """Say whether the condition came true in time."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.25)
    return True


@contextmanager
def locked(name: str, *, shared: bool = False) -> Iterator[None]:
    """Exclude other threads and other invocations. The kernel frees the lock of a killed holder."""
    LOCKS.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (LOCKS / name).open("w") as file:
        fcntl.flock(file, fcntl.LOCK_SH if shared else fcntl.LOCK_EX)
        yield


def publish(path: Path, text: str) -> None:
    """Replace a file that another process may be reading. The caller holds a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    draft.write_text(text)
    draft.replace(path)


def remove_tree(directory: Path) -> None:
    if directory.exists():
        run("rm", "-rf", "--one-file-system", directory)


def require_root() -> None:
    if os.geteuid() != 0:
        raise LabError("root is needed, to make containers, mounts and network namespaces. Run this with sudo.")


def make_directories() -> None:
    """For root alone: images and disks hold setuid programs, and files of user ids that mean others here."""
    for directory in (STATE, CACHE):
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)


def require_memory(megabytes: int) -> None:
    fields = dict(line.split(":") for line in Path("/proc/meminfo").read_text().splitlines())
    available = int(fields["MemAvailable"].split()[0]) // 1024
    if available < megabytes:
        raise LabError(f"these nodes need about {megabytes} MB of memory, and only {available} MB is available.")


def require_inotify(nodes: int) -> None:
    """Each node's systemd takes about six of root's inotify instances, and boots badly without them."""
    if int(Path("/proc/sys/fs/inotify/max_user_instances").read_text()) < nodes * 8:
        raise LabError(f"{nodes} nodes need a higher limit. Run: sysctl fs.inotify.max_user_instances=1024")


def install_prerequisites() -> None:
    with locked("prerequisites"):
        missing = [package for program, package in PACKAGE_OF_PROGRAM.items() if not shutil.which(program)]
        if not missing:
            return
        say(f"installing {', '.join(missing)}")
        apt = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-y", "-o", "DPkg::Lock::Timeout=300")
        run(*apt, "update")
        # An early Debian 12 has to renew its keyring before it can verify Debian 13.
        run(*apt, "install", "--no-install-recommends", "debian-archive-keyring", *missing)
