"""Rebuilds the system's bundle of CA certificates. Private."""

from __future__ import annotations

from .command import Command


class CaTrust(Command):
    """It is described even with no certificate, so that taking away the last one ends the trust in it."""

    def pending(self) -> str | None:
        if not self.step.reads and self.step.name not in self.node.record.steps:
            return None
        return super().pending() and "rebuilt"
