"""Reads YAML with each key's line, within limits. Private.

An error gives the line's number and never its text, which may hold a secret.
"""

from __future__ import annotations

from typing import Any

import yaml

from .model import BadInput

MOST_VALUES = 500_000
MOST_CHARACTERS = 32 << 20
DEEPEST = 50


class Table(dict[str, Any]):
    """A mapping that also remembers each key's line, and the keys that a later one of the same name hides."""

    def __init__(self, rows: list[tuple[int, str, Any]]) -> None:
        super().__init__((name, value) for _line, name, value in rows)
        self.rows = rows


def _line(mark: Any) -> int:
    return int(mark.line) + 1


def _refusal(node: yaml.Node, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)


class _Loader(yaml.CSafeLoader):
    def table(self, node: yaml.MappingNode) -> Table:
        self.flatten_mapping(node)
        for key, _value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _refusal(key, "a key must be text. Is this a template that was not rendered?")
        return Table([(_line(key.start_mark), key.value, self.construct_object(it, True)) for key, it in node.value])

    def foreign(self, node: yaml.Node) -> None:
        raise _refusal(node, "the value has a !tag that hiera and Heat do not read. If it is text, put it in quotes")

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        try:
            return super().construct_object(node, deep)
        except (ValueError, KeyError, TypeError):
            raise _refusal(node, "the value is not of the type that it looks like. Put it in quotes") from None


_TAG = "tag:yaml.org,2002:"
_Loader.yaml_constructors = {
    **{
        _TAG + name: yaml.CSafeLoader.yaml_constructors[_TAG + name] for name in ("null", "bool", "int", "float", "seq")
    },
    **{_TAG + name: _Loader.construct_yaml_str for name in ("str", "timestamp", "value")},
    _TAG + "map": _Loader.table,
    None: _Loader.foreign,
}


def _check_limits(text: str, path: str) -> None:
    """Measures what the aliases expand to, without expanding them."""
    values = characters = 0
    # The anchor of each collection that is still open, with the counts at its start and the depth reached in it.
    opened: list[list[Any]] = []
    anchors: dict[str | None, tuple[int, int, int]] = {}
    for event in yaml.parse(text, Loader=_Loader):
        line, height = _line(event.start_mark), 0
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append([event.anchor, values, characters, 0])
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, characters_before, below = opened.pop()
            height = below + 1
            anchors[anchor] = (values - values_before, characters - characters_before, height)
        elif isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = (1, len(event.value), 0)
            values, characters = values + 1, characters + len(event.value)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise BadInput(path, line, "an *alias must follow its &anchor's value. If it is text, put it in quotes")
            more_values, more_characters, height = anchors[event.anchor]
            values, characters = values + more_values, characters + more_characters
        if opened:
            opened[-1][3] = max(opened[-1][3], height)
        if len(opened) + height > DEEPEST:
            raise BadInput(path, line, f"is nested deeper than the limit of {DEEPEST} levels")
        if values > MOST_VALUES or characters > MOST_CHARACTERS:
            limit = f"{MOST_VALUES:,} values or {MOST_CHARACTERS >> 20} MiB"
            raise BadInput(path, line, f"holds more than the limit of {limit}, with its aliases expanded")


def load(text: str, path: str, first_line: int | None = None) -> Any:
    """`first_line` is for JSON that stands as text in another file."""
    try:
        _check_limits(text, path)
        return yaml.load(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        line = first_line or _line(error.problem_mark)
        start = f" ({error.context} from line {_line(error.context_mark)})" if error.context_mark else ""
        raise BadInput(path, line, f"is not valid YAML: {error.problem}{start}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise BadInput(path, line, f"is not valid YAML: {error.reason}") from None
