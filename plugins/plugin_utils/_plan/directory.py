"""A plan's directory, which may hold other people's files too. Private."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote

from .._action import Refusal
from .items import Item
from .render import render

# Each host's items as last planned. They tell what changed since, and which files are the plan's own.
_RECORDS = ".records"
_FORMAT = 1
_KEEP_OUT_OF_REVIEW = "* -diff linguist-generated\n"


def _folder(host: str) -> str:
    name = quote(host, safe=":")
    return f"%2E{name[1:]}" if name.startswith(".") else name


def _read(path: str) -> str | None:
    """The text with plain line ends, whatever git checked out."""
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read()
    except FileNotFoundError:
        return None


def _reads_as(found: str | None, text: str) -> bool:
    return found == text.replace("\r\n", "\n").replace("\r", "\n")


class PlanDirectory:
    """Collects what there is to do, so that nothing is written until all of it has been checked."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.in_the_way: list[str] = []
        self.kept: list[str] = []
        self._stale: list[str] = []
        self._records: dict[str, str | None] = {}
        self._writes: dict[str, str] = {}
        self._real_folders: set[str] = set()

    @property
    def changed(self) -> bool:
        return bool(self._stale or self._records or self._writes)

    def hosts(self) -> list[str]:
        return sorted(unquote(path.stem) for path in (self.root / _RECORDS).glob("*.json"))

    def items(self, host: str) -> list[Item]:
        """The host's previous plan."""
        path = self._record(host)
        text = _read(path)
        if text is None:
            return []
        try:
            record = json.loads(text)
            if record["format"] != _FORMAT:
                raise ValueError(f"its format is {record['format']}")
            return [Item(*item) for item in record["items"]]
        except (ValueError, KeyError, TypeError) as error:
            raise Refusal(f"{path} cannot be read ({error}). Restore it, or plan into an empty directory.") from None

    def stage(self, host: str, before: Sequence[Item], after: Sequence[Item]) -> None:
        wanted = self._files(host, after)
        ours = wanted if before == after else self._files(host, before)
        for path, text in wanted.items():
            found = _read(path)
            if _reads_as(found, text):
                continue
            if os.path.islink(path) or (found is not None and path not in ours):
                self.in_the_way.append(path)
            self._writes[path] = text
        for path in sorted(ours.keys() - wanted.keys()):
            if (found := _read(path)) is not None:
                (self._stale if _reads_as(found, ours[path]) else self.kept).append(path)
        if before != after:
            record = json.dumps({"format": _FORMAT, "items": after}).replace('], ["', '],\n["')
            self._records[self._record(host)] = f"{record}\n" if after else None

    def commit(self) -> None:
        """At each point a record claims every file that we wrote, so the next plan can finish a killed one."""
        for path in self._stale:
            self._delete(path)
        if self._records:
            self._write(self._inside(f"{_RECORDS}/.gitattributes"), _KEEP_OUT_OF_REVIEW)
        for path, record in self._records.items():
            if record is None:
                self._delete(path)
            else:
                self._write(f"{path}.new", record)
                os.replace(f"{path}.new", path)
        for path, text in self._writes.items():
            self._write(path, text)

    def _record(self, host: str) -> str:
        return self._inside(f"{_RECORDS}/{_folder(host)}.json")

    def _files(self, host: str, items: Sequence[Item]) -> dict[str, str]:
        return {self._inside(f"{_folder(host)}/{path.lstrip('/')}"): text for path, text in render(items).items()}

    def _inside(self, relative: str) -> str:
        path = f"{self.root}/{relative}"
        self._check_folder(os.path.dirname(path))
        return path

    def _check_folder(self, folder: str) -> None:
        if folder in self._real_folders or folder == str(self.root):
            return
        parent, name = os.path.split(folder)
        if name == os.pardir or os.path.islink(folder):
            raise Refusal(f"No plan was written: {folder} may lead out of the plan's directory.")
        self._check_folder(parent)
        self._real_folders.add(folder)

    @staticmethod
    def _write(path: str, text: str) -> None:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(text.encode())

    def _delete(self, path: str) -> None:
        os.unlink(path)
        # It stops at the first directory that holds anything else.
        with suppress(OSError):
            for folder in Path(path).relative_to(self.root).parents[:-1]:
                (self.root / folder).rmdir()
