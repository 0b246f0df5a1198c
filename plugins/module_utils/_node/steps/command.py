"""A program that runs whenever the files that it reads change. Private."""

from __future__ import annotations

from ..system import run
from .kind import Kind


class Command(Kind):
    follows_files = True

    def apply(self) -> None:
        run(self.spec["argv"])
