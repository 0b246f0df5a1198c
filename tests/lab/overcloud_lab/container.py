"""One systemd-nspawn container: an overlay for its disk, and a cgroup that knows its processes."""

import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .host import LabError, run, wait

CGROUP_ROOT = Path("/sys/fs/cgroup")


def lab_cgroups() -> list[Path]:
    """The lab's cgroup in each tree that systemd tracks processes in."""
    legacy = [tree for tree in (CGROUP_ROOT / "systemd", CGROUP_ROOT / "unified") if tree.is_dir()]
    return [tree / "overcloud-lab" for tree in legacy or [CGROUP_ROOT]]


@dataclass(frozen=True)
class Container:
    directory: Path

    @property
    def root(self) -> Path:
        return self.directory / "root"

    @property
    def changes(self) -> Path:
        return self.directory / "changes"

    @property
    def cgroups(self) -> list[Path]:
        return [parent / self.directory.name for parent in lab_cgroups()]

    def mount(self, layers: Sequence[Path]) -> None:
        """Lay the container's changes over the layers, of which the first is the topmost."""
        work = self.directory / "work"
        for directory in (self.root, self.changes, work):
            directory.mkdir(parents=True, exist_ok=True)
        options = f"lowerdir={':'.join(map(str, layers))},upperdir={self.changes},workdir={work},index=off"
        run("mount", "-t", "overlay", "overcloud-lab", "-o", options, self.root)

    def command(self, *arguments: str) -> list[str]:
        """The command that starts systemd-nspawn inside this container's cgroups."""
        for cgroup in self.cgroups:
            cgroup.mkdir(parents=True, exist_ok=True)
        join = "".join(f"echo $$ > {cgroup}/cgroup.procs && " for cgroup in self.cgroups)
        return [
            *("sh", "-c", f'{join}exec "$@"', "sh"),
            *("systemd-nspawn", "--quiet", f"--directory={self.root}", f"--machine={self.directory.name}"),
            *("--register=no", "--keep-unit", "--resolv-conf=off", "--timezone=off", "--link-journal=no"),
            *arguments,
        ]

    def processes(self) -> list[int]:
        found: list[int] = []
        for directory, _, _ in os.walk(self.cgroups[0]):
            with suppress(OSError):  # The container's systemd removes cgroups as we read.
                found += map(int, Path(directory, "cgroup.procs").read_text().split())
        # A process that we cannot see is listed as 0, which to kill() means our own group.
        return [process for process in found if process]

    def release(self) -> None:
        """Kill what runs, and give back the cgroups and the mount. The disk stays."""
        if not wait(self._clear_cgroups, 60):
            raise LabError(f"processes of {self.directory.name} will not end: {self.processes()}")
        if self.root.is_mount():
            run("umount", "--lazy", self.root)
        if self.root.exists():
            # This also detaches the copies of the mount that containers started later have inherited.
            self.root.rmdir()

    def _clear_cgroups(self) -> bool:
        for process in self.processes():
            with suppress(ProcessLookupError):
                os.kill(process, signal.SIGKILL)
        for cgroup in self.cgroups:
            for directory, _, _ in os.walk(cgroup, topdown=False):
                with suppress(OSError):  # Busy until its last process has quite gone.
                    os.rmdir(directory)
        return not any(cgroup.exists() for cgroup in self.cgroups)
