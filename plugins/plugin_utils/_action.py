"""What the roles' actions have in common. Private."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any

from ansible.plugins.action import ActionBase

from ._parameters.values import Values


class Refusal(Exception):
    """Ends the task with a message, and no traceback."""

    @classmethod
    def listing(cls, heading: str, problems: Iterable[str]) -> Refusal:
        return cls(heading + "".join(f"\n  - {problem}" for problem in problems))


class FleetAction(ActionBase):
    def run(self, tmp: None = None, task_vars: dict[str, Any] | None = None) -> dict[str, Any]:
        result: dict[str, Any] = super().run(tmp, task_vars)
        try:
            result.update(self.work(Values(task_vars or {}, self._templar.template)))
        except Refusal as refusal:
            result.update(failed=True, msg=str(refusal))
        return result

    @abstractmethod
    def work(self, values: Values) -> dict[str, Any]: ...
