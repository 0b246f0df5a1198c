"""A Swift disk. Private."""

from __future__ import annotations

from .kind import Kind


class SwiftDevice(Kind):
    def apply(self) -> None:
        pass
