"""Judging wanted values against a service's schema. Private to the collection."""

from __future__ import annotations

import difflib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence

from .document import Document
from .errors import BadValue, Problem, full_name
from .meaning import meaning
from .references import references, unescape
from .schema import Name, Schema, Spec
from .secrets import MASK
from .settings import Setting

# Nova parses these itself, so their schema says only "string".
_JSON_OPTIONS = (("pci", "alias"), ("pci", "device_spec"))
# Searching for the nearest name takes milliseconds, and so many unknown names are not slips of the hand.
MOST_SUGGESTIONS = 50


def problems_with(settings: Sequence[Setting], schema: Schema, document: Document) -> Iterator[Problem]:
    """Judge only what is being set: removing is always allowed, and the file's other options are not our concern."""
    texts = {schema.current_name(*name): [entries[-1].value] for name, entries in document.entries.items()}
    texts.update({setting.name: setting.texts for setting in settings if setting.texts is not None})
    unknown = 0
    for setting in settings:
        if not setting.texts:
            continue
        if schema.spec(*setting.name) is None:
            unknown += 1
            yield setting.problem(why_unknown(*setting.name, schema, suggest=unknown <= MOST_SUGGESTIONS))
            continue
        for text in setting.texts:
            try:
                check_value(setting.name, text, setting.spec, schema, texts)
            except BadValue as error:
                shown = setting.shown(unescape(text), schema)
                yield setting.problem(str(error) if MASK in shown else f"{error} (given: {shown[:200]!r})")


def warnings_about(settings: Iterable[Setting], schema: Schema, document: Document) -> Iterator[str]:
    for setting in settings:
        given = full_name(setting.option.section, setting.option.key)
        if setting.texts and schema.successors(setting.option.section, setting.option.key):
            yield f"{given} is a deprecated name in {schema}; it is written as {full_name(*setting.name)}."
        if setting.texts and setting.spec.deprecated:
            yield f"{given} is deprecated in {schema}, and a later release will ignore it."
        if setting.texts == [] and setting.name not in document.entries and schema.spec(*setting.name) is None:
            section, key = setting.name
            present = [known for known in schema.section(section) if (section, known) in document.entries]
            for near in difflib.get_close_matches(key, present, n=1, cutoff=0.8):
                yield f"{given} is no option of {schema}, so nothing was removed. Did you mean {section}/{near}?"


def check_value(name: Name, text: str, spec: Spec, schema: Schema, texts: Mapping[Name, Sequence[str]]) -> None:
    """Raise BadValue if the service would fail on reading this text. `texts` holds the other options' values."""
    if references(text):
        _check_references(name, text, schema, texts)
        return
    meaning(unescape(text), spec)
    if name in _JSON_OPTIONS:
        try:
            json.loads(unescape(text))
        except ValueError:
            raise BadValue("must be a mapping, or JSON") from None


def why_unknown(section: str, key: str, schema: Schema, *, suggest: bool = True) -> str:
    successors = schema.successors(section, key)
    if successors:
        return f"was split in {schema}: set {' or '.join(full_name(*name) for name in successors)}"
    message = f"{schema} has no such {'option' if schema.section(section) else 'section'}"
    nearest = _nearest(section, key, schema) if suggest else None
    return f"{message}; did you mean {full_name(*nearest)}?" if nearest else message


def _nearest(section: str, key: str, schema: Schema) -> Name | None:
    if not schema.section(section):
        sections = {name.lower(): name for name in schema.data["options"]}
        section = sections.get(closest(section, sections, 0.6) or "", section)
    key = key.lower().replace("-", "_")
    near = closest(key, schema.section(section), 0.8)
    if near:
        return section, near
    homes: dict[str, str] = {}
    for home, name in schema.options():
        homes.setdefault(name, home)
    near = closest(key, homes, 0.8)
    if near:
        return homes[near], near
    near = closest(key, schema.section(section), 0.6)
    return (section, near) if near else None


def closest(word: str, candidates: Iterable[str], cutoff: float) -> str | None:
    return next(iter(difflib.get_close_matches(word, list(candidates), n=1, cutoff=cutoff)), None)


def _check_references(name: Name, text: str, schema: Schema, texts: Mapping[Name, Sequence[str]]) -> None:
    pending = []
    for reference in references(text):
        target = _target(reference, name[0], schema)
        if target is None:
            raise BadValue(r"has a $ that refers to no option; write \$ for a dollar sign, or ${name} to end a name")
        pending.append(target)
    seen = set()
    while pending:
        target = pending.pop()
        if target == name:
            raise BadValue("refers to itself, directly or through other options")
        if target not in seen:
            seen.add(target)
            spec = schema.spec(*target) or Spec()
            for further in texts.get(target) or [str(spec.default)]:
                pending += filter(None, (_target(reference, target[0], schema) for reference in references(further)))


def _target(reference: str, section: str, schema: Schema) -> Name | None:
    group, dot, key = reference.partition(".")
    candidates = [(group, key)] if dot else [(section, reference), ("DEFAULT", reference)]
    return next((schema.current_name(*name) for name in candidates if schema.spec(*name)), None)
