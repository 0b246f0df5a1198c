"""What a kind of step can do. Private."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from ..model import Step

if TYPE_CHECKING:
    from ..compare import Comparison


class Kind(ABC):
    # Whether the step runs again after a rollback, to match the files that came back.
    follows_files = False

    def __init__(self, step: Step, node: Comparison) -> None:
        self.step = step
        self.spec = step.spec
        self.node = node

    def inputs(self) -> object:
        """What the step depends on, besides its files and packages."""
        return self.spec

    def pending(self) -> str | None:
        """What there is to do, in words that hold no secret. Read-only, and called on bare nodes too.

        By default a step is due when its inputs have changed since it last ran.
        """
        return None if self.node.record.steps.get(self.step.name) == self.node.step_inputs(self.step) else "run"

    def refusals(self) -> list[str]:
        """Why the node must not be changed. Read-only, and called on bare nodes too."""
        return []

    @abstractmethod
    def apply(self) -> None:
        """Does the work, and may be repeated after it was cut short. Raises NodeError."""
