"""A Swift disk: formatted only if it is blank, mounted by its UUID, and given to swift. Private."""

from __future__ import annotations

import os
import stat
import uuid
from pathlib import Path

from ..._config.files import locked, read_text, write_atomically
from ..record import state_path, write_state
from ..system import NodeError, run
from ..writes import attribute_change, make_directory, set_attributes
from .kind import Kind

FSTAB = "/etc/fstab"
_LABEL_LENGTH = 12
_NO_SIGNATURE = 2
_MEBIBYTE = 1 << 20
_SAMPLES = 64
_IF_FAILED = "If it has failed, list it in overcloud_swift_removed_disks"


class Unusable(NodeError):
    pass


def signature(device: str) -> dict[str, str]:
    """What blkid finds on the device itself, such as TYPE, LABEL, UUID and PTTYPE."""
    probe = run(["blkid", "--probe", "--output", "export", device], check=False)
    if probe.returncode not in (0, _NO_SIGNATURE):
        raise Unusable(f"{device} cannot be identified, and may hold data: {probe.stderr.strip()}")
    found = dict(line.split("=", 1) for line in probe.stdout.splitlines())
    return {name: found[name] for name in ("TYPE", "LABEL", "UUID", "PTTYPE") if name in found}


def reads_as_zeros(device: str) -> bool:
    """Samples the device from end to end. Encrypted data, for one, has no signature."""
    with open(device, "rb", buffering=0) as disk:
        last = max(disk.seek(0, os.SEEK_END) - _MEBIBYTE, 0)
        offsets = {last * sample // _SAMPLES for sample in range(_SAMPLES + 1)}
        return not any(os.pread(disk.fileno(), _MEBIBYTE, offset).strip(b"\0") for offset in offsets)


def _mount_point(line: str) -> str | None:
    fields = line.split()
    return os.path.normpath(fields[1]) if len(fields) > 1 and not fields[0].startswith("#") else None


class SwiftDevice(Kind):
    @property
    def _path(self) -> str:
        return str(self.spec["path"])

    @property
    def _label(self) -> str:
        return os.path.basename(self._path)[:_LABEL_LENGTH]

    @property
    def _formatting(self) -> str:
        """The state file that holds the UUID of a file system while it is being made."""
        return f"formatting-{os.path.basename(self._path)}"

    def _is_ours_and_half_made(self, found: dict[str, str]) -> bool:
        return "UUID" in found and found["UUID"] == read_text(str(state_path(self._formatting)))

    def _needs_formatting(self) -> bool:
        """Raises Unusable unless the unmounted device is blank, or already this disk."""
        device = self.spec["device"]
        if os.path.isdir(self._path) and os.listdir(self._path):
            raise Unusable(f"{self._path} holds files, which mounting {device} would hide. Move them away")
        if not (os.path.exists(device) and stat.S_ISBLK(os.stat(device).st_mode)):
            raise Unusable(f"{device} is no block device. {_IF_FAILED}")
        try:
            os.close(os.open(device, os.O_RDONLY | os.O_EXCL))
            found = signature(device)
            if self._is_ours_and_half_made(found) or (not found and reads_as_zeros(device)):
                return True
        except OSError as error:
            raise Unusable(f"{device} is in use, or cannot be read: {error.strerror}. {_IF_FAILED}") from None
        if (found.get("TYPE"), found.get("LABEL")) == ("xfs", self._label):
            return False
        holds = found.get("TYPE") or ("a partition table" if found else "no known file system")
        keep = f"To mount it as it is, run `xfs_admin -L {self._label} {device}`. " if holds == "xfs" else ""
        raise Unusable(
            f"{device} holds data ({holds}), and is never formatted. "
            f"{keep}To give the data up, run `blkdiscard --force --zeroout {device}`"
        )

    def _work(self) -> list[str]:
        mounted = os.path.ismount(self._path)
        work = []
        if not self.spec["device"]:
            if self.spec["mount_check"] and not (mounted or os.path.exists(f"{self._path}/.ismount")):
                raise Unusable(
                    f"nothing is mounted at {self._path}, so Swift would not use it. "
                    "Give the disk a device, or turn off swift_storage_mount_check"
                )
        elif not mounted:
            return ["formatted", "mounted"] if self._needs_formatting() else ["mounted"]
        elif self._path not in map(_mount_point, (read_text(FSTAB) or "").splitlines()):
            work.append("listed in fstab")
        if not os.path.isdir(self._path) or attribute_change(self._path, "swift", "swift", None):
            work.append("given to swift")
        return work

    def pending(self) -> str | None:
        try:
            return " and ".join(self._work()) or None
        except Unusable:
            return "prepared"

    def refusals(self) -> list[str]:
        try:
            self._work()
        except Unusable as error:
            # The site's own deployments may be what makes the device. `apply` checks it again.
            due = [each for each in self.node.description.deployments if each.name not in self.node.record.deployments]
            if not any(each.stage != "after_services" for each in due):
                return [f"swift_storage_disks: {self.step.name}: {error}"]
        return []

    def _format(self) -> None:
        device, identity = self.spec["device"], str(uuid.uuid4())
        if self._is_ours_and_half_made(found := signature(device)):
            identity = found["UUID"]
        write_state(self._formatting, identity.encode())
        # Without -f, mkfs makes its own check for data.
        run(["mkfs.xfs", "-q", *(["-f"] if found else []), "-L", self._label, "-m", f"uuid={identity}", device])
        state_path(self._formatting).unlink()

    def _list_in_fstab(self, device: str) -> None:
        found = signature(device)
        if not found.keys() >= {"UUID", "TYPE"}:
            raise NodeError(f"{self._path} is mounted from {device}, which is no disk. Give it `directory: true`")
        entry = f"UUID={found['UUID']} {self._path} {found['TYPE']} {self.spec['options']} 0 0"
        with locked(FSTAB):
            others = [line for line in (read_text(FSTAB) or "").splitlines() if _mount_point(line) != self._path]
            mode = None if Path(FSTAB).exists() else 0o644
            write_atomically(FSTAB, "".join(f"{line}\n" for line in (*others, entry)).encode(), mode=mode)
        run(["systemctl", "daemon-reload"])

    def apply(self) -> None:
        work = self._work()
        if "formatted" in work:
            self._format()
        make_directory(self._path)
        if "mounted" in work:
            self._list_in_fstab(self.spec["device"])
            run(["mount", "--source", self.spec["device"], "--target", self._path, "-o", self.spec["options"]])
        elif "listed in fstab" in work:
            mounts = run(["findmnt", "--noheadings", "--output", "SOURCE", "--mountpoint", self._path])
            self._list_in_fstab(mounts.stdout.split()[-1])
        # Only now: a mount point that belongs to root cannot fill up if its disk is ever missing.
        set_attributes(self._path, "swift", "swift", None)
