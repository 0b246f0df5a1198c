"""One ring and its builder, on Swift's own library. Nothing here writes a file. Private."""

from __future__ import annotations

import copy
import math
import pickle
import tempfile
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .._imports import large_import
from .devices import Device, devs_of, edit_devices
from .shape import Shape
from .store import RingError

try:
    with large_import():
        from swift.common.exceptions import RingBuilderError
        from swift.common.ring import RingBuilder, RingData

    HAS_SWIFT = True
except ImportError:
    HAS_SWIFT = False

# Our own entry in a builder file. Swift ignores it, and drops it when it saves the builder itself.
_PENDING = "overcloud_pending_moves"


@dataclass
class Outcome:
    changes: list[str] = field(default_factory=list)
    unlisted: list[str] = field(default_factory=list)
    rebalanced: bool = False
    # In replicas of partitions.
    moved: int = 0
    moved_percent: float = 0.0
    pending: int = 0
    pending_seconds: int = 0
    balance: float = 0.0
    dispersion: float = 0.0

    def summary(self) -> list[str]:
        moves = f"{self.moved} replicas of partitions move, which is {self.moved_percent:g}% of the data"
        return [*self.changes, moves] if self.moved else self.changes

    def notes(self) -> list[str]:
        notes = []
        if self.pending:
            when = f"in {math.ceil(self.pending_seconds / 60)} minutes" if self.pending_seconds else "later"
            notes.append(f"{self.pending} moves are pending. Run again {when}, once replication has caught up")
        if self.unlisted:
            notes.append(f"these devices are not listed, and stay until they are removed: {', '.join(self.unlisted)}")
        return notes


def read_builder(path: Path) -> dict[str, Any]:
    data = path.read_bytes()
    try:
        saved: dict[str, Any] = pickle.loads(data)
        RingBuilder.from_dict(saved)
    except Exception as error:  # Damaged pickles raise nearly anything.
        raise RingError(f"{path} is no ring builder ({error!r}). Restore it from a copy") from None
    return saved


def read_ring(path: Path) -> Any:
    """None if the file is missing or damaged."""
    try:
        return RingData.load(str(path))
    except Exception:  # Swift raises plain Exception too.
        return None


def _imperfection(builder: Any) -> tuple[int, float]:
    """How many replicas the devices lacked after the last rebalance, and how many percent are too close together."""
    return sum(max(dev.get("parts_wanted", 0), 0) for dev in devs_of(builder)), builder.dispersion or 0.0


def _rebalance(builder: Any) -> int:
    try:
        # Seeded, so that check mode shows the very moves that a real run makes.
        moved: int = builder.rebalance(seed=builder.version)[0]
    except RingBuilderError as error:
        usable = sum(dev["weight"] > 0 for dev in devs_of(builder))
        if usable < builder.replicas:
            raise RingError(f"{builder.replicas:g} replicas need as many devices with a weight, not {usable}") from None
        raise RingError(f"Swift cannot balance this ring: {error}") from None
    return moved


def _improved(builder: Any, *, waiting: bool) -> tuple[Any, int] | None:
    """A rebalanced copy and its number of moves, if it is better. `waiting` lets min_part_hours pass first."""
    if _imperfection(builder) == (0, 0):
        return None
    trial = RingBuilder.from_dict(copy.deepcopy(builder.to_dict()))
    if waiting:
        trial.pretend_min_part_hours_passed()
    moved = _rebalance(trial)
    return (trial, moved) if _imperfection(trial) < _imperfection(builder) else None


class Ring:
    def __init__(self, builder_path: Path, ring_path: Path, shape: Shape) -> None:
        if problems := shape.problems():
            raise RingError("; ".join(f"{name} {rule}" for name, rule in problems.items()))
        self.builder_path, self.ring_path, self.shape = builder_path, ring_path, shape
        self._altered = False
        self._in_use = read_ring(ring_path)
        self._pending: int | None = None
        if builder_path.exists():
            saved = read_builder(builder_path)
            self.builder, self._pending = RingBuilder.from_dict(saved), saved.get(_PENDING)
            for dev in devs_of(self.builder):
                # What Swift's own loader adds to old builders.
                for name, value in (("meta", ""), ("replication_ip", dev["ip"]), ("replication_port", dev["port"])):
                    dev.setdefault(name, value)
        elif ring_path.exists():
            raise RingError(
                f"{ring_path} exists, but {builder_path} does not. A new builder would place every partition anew, "
                "so restore the old one"
            )
        else:
            self.builder = RingBuilder(shape.part_power, shape.replicas, shape.min_part_hours)
        if self._in_use and (self._in_use.version or 0) > self.builder.version:
            raise RingError(f"{ring_path} was made by a later builder than {builder_path}. Restore that one")

    def _edit_shape(self) -> list[str]:
        builder, shape = self.builder, self.shape
        if builder.part_power != shape.part_power:
            raise RingError(
                f"part_power is {shape.part_power}, but the ring has {builder.part_power}. "
                "Changing it would put every stored object out of reach"
            )
        if shape.replicas < builder.replicas and not shape.allow_fewer_replicas:
            raise RingError(
                f"replicas is {shape.replicas:g}, but the ring has {builder.replicas:g}. "
                "Fewer would delete copies, so it needs allow_fewer_replicas"
            )
        changes = [
            f"{name} {getattr(builder, name):g} -> {getattr(shape, name):g}"
            for name in ("replicas", "min_part_hours")
            if getattr(builder, name) != getattr(shape, name)
        ]
        builder.set_replicas(shape.replicas)
        builder.change_min_part_hours(shape.min_part_hours)
        return changes

    def _balance(self, outcome: Outcome) -> None:
        moves_are_due = self._pending != 0 and not self.builder.min_part_seconds_left
        if not self.builder.ever_rebalanced:
            _rebalance(self.builder)
            # No data has to follow yet, so nothing needs to wait.
            while better := _improved(self.builder, waiting=True):
                self.builder = better[0]
            self._pending, outcome.rebalanced = 0, True
        elif self.builder.devs_changed:
            outcome.moved = _rebalance(self.builder)
            self._pending, outcome.rebalanced = None, True
        elif moves_are_due and (better := _improved(self.builder, waiting=False)):
            self.builder, outcome.moved = better
            self._pending, outcome.rebalanced = None, True
        if self._pending is None:
            later = _improved(self.builder, waiting=True)
            self._pending = max(later[1], _imperfection(self.builder)[0]) if later else 0

    def reconcile(self, devices: Sequence[Device]) -> Outcome:
        changes = self._edit_shape()
        edits, unlisted = edit_devices(self.builder, devices)
        outcome = Outcome(changes + edits, unlisted)
        if self.builder.next_part_power is not None:
            if outcome.changes:
                raise RingError("The ring's part power is being increased. Finish or cancel that first")
            return outcome
        if outcome.changes:
            # The version tells the newest copy of a builder, and Swift leaves it be for some edits.
            self.builder.version += 1
        self._balance(outcome)
        if outcome.rebalanced:
            try:
                self.builder.validate()
            except RingBuilderError as error:
                raise RingError(f"Swift finds the rebalanced ring invalid: {error}") from None
        self._altered = bool(outcome.changes) or outcome.rebalanced
        outcome.moved_percent = round(100 * outcome.moved / (self.builder.parts * self.builder.replicas), 2)
        outcome.pending = self._pending or 0
        outcome.pending_seconds = self.builder.min_part_seconds_left if outcome.pending else 0
        outcome.balance = round(self.builder.get_balance(), 2)
        outcome.dispersion = round(self.builder.dispersion or 0.0, 2)
        return outcome

    def new_files(self) -> dict[Path, bytes]:
        """The files that must be written, in that order."""
        files = {}
        if self._altered:
            saved = self.builder.to_dict()
            saved.update({"id": saved["id"] or uuid.uuid4().hex, _PENDING: self._pending})
            files[self.builder_path] = pickle.dumps(saved, protocol=2)
        ring = self.builder.get_ring()
        if self._in_use is None or self._in_use.to_dict() != ring.to_dict():
            with tempfile.TemporaryDirectory() as directory:
                scratch = Path(directory, self.ring_path.name)
                ring.save(str(scratch))
                files[self.ring_path] = scratch.read_bytes()
        return files
