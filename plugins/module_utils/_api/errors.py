# GNU General Public License v3.0+ (see COPYING or https://www.gnu.org/licenses/gpl-3.0.txt)
"""What can go wrong between a task and the API. Private to this collection."""

from __future__ import annotations


class Failure(Exception):
    """Ends the task, with a message meant for the operator."""


class Refused(Failure):
    """The task was checked, and found wrong, before anything was written."""

    def __init__(self, problems: list[str]) -> None:
        super().__init__("Nothing was changed: " + "\n- ".join(["", *problems] if len(problems) > 1 else problems))
        self.problems = problems


class ApiError(Failure):
    """A request failed. `status` is None if no answer came."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status

    @property
    def transient(self) -> bool:
        return self.status in (None, 429, 502, 503, 504)


def refuse(problems: list[str]) -> None:
    if problems:
        raise Refused(problems)
