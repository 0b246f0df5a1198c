"""One nova_config task: from its arguments to an edited file and a result. Private to the collection."""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ansible.module_utils.basic import AnsibleModule
from ansible.module_utils.common.validation import check_type_dict

from .arguments import files_read, schema_for, unsealed
from .edit import Change, Option, edit, rivals_in
from .errors import ConfigError, Problem, full_name
from .files import locked, read_text, write_atomically
from .schema import Schema


def run(module: AnsibleModule) -> dict[str, Any]:
    params = module.params
    sealed = unsealed(params)
    options = wanted_options(params, sealed)
    try:
        schema = schema_for(params, sealed["schema"], write_cache=not module.check_mode)
    except ConfigError as error:
        # A broken installation must not keep an operator from repairing its configuration.
        if params["validate"]:
            raise
        module.warn(str(error))
        schema = Schema(sealed["schema"])

    path = params["path"]
    overridden, warnings = _other_files(params, options, schema)
    with contextlib.nullcontext() if module.check_mode else locked(path):
        try:
            done = edit(
                read_text(path) or "", options, schema, path=path, validate=params["validate"], purge=params["purge"]
            )
        except ConfigError as error:
            raise ConfigError(error.problems + overridden) from None
        if overridden:
            raise ConfigError(overridden)
        result = _store(module, done.text if done.changes else None)
    for warning in done.warnings + warnings:
        module.warn(warning)
    if done.changes and module._diff:
        result["diff"].insert(0, _diff(path, done.changes))
    return {**result, "changes": [change._asdict() for change in done.changes]}


def wanted_options(params: Mapping[str, Any], sealed: Mapping[str, Any]) -> list[Option]:
    absent = params["state"] == "absent"
    if (params["name"] is None) == (sealed.get("options") is None):
        raise _usage("give either options, or name and value")
    if params["name"] is None:
        if "value" in sealed:
            raise _usage("value goes with name; with options, each option has its own")
        wanted = list(_flattened(sealed["options"]))
    elif absent or "value" in sealed:
        wanted = [(*_split(params["name"]), sealed.get("value"))]
    else:
        raise _usage("name needs a value, or state: absent")
    if params["purge"] and (absent or not wanted):
        raise _usage("purge with no option to keep would empty the file")
    return [
        Option(
            section,
            key,
            None if absent or value == params["ensure_absent_val"] else value,
            secret=params["secret"],
            multi=params["multi_valued"],
        )
        for section, key, value in wanted
    ]


def _flattened(options: object) -> Iterator[tuple[str, str, Any]]:
    try:
        sections = check_type_dict(options)
    except TypeError:
        raise _usage("options must be a mapping of sections to their options") from None
    for section, values in sections.items():
        if "/" in section:
            yield (*_split(section), values)
        elif isinstance(values, dict):
            yield from ((section, key, value) for key, value in values.items())
        elif values is not None:
            raise _usage(f"options: {section} must be a section with options under it, as in DEFAULT: {{debug: true}}")


def _split(name: str) -> tuple[str, str]:
    section, slash, key = name.partition("/")
    if not slash:
        raise _usage("name must be section/option, as in DEFAULT/debug")
    return section, key


def _usage(message: str) -> ConfigError:
    return ConfigError([Problem("", "", message)])


def _other_files(params: Mapping[str, Any], options: list[Option], schema: Schema) -> tuple[list[Problem], list[str]]:
    """What the service's other files make of the edit: reasons to refuse it, and warnings."""
    problems: list[Problem] = []
    warnings = []
    files = files_read(dict(params))
    real_paths = [os.path.realpath(file) for file in files]
    ours = os.path.realpath(params["path"])
    if ours not in real_paths:
        raise _usage("read_order must include path")
    for position, file in enumerate(files):
        if real_paths[position] == ours:
            continue
        try:
            rivals = rivals_in(read_text(file) or "", options, schema, path=file)
        except ConfigError as error:
            warnings.append(f"Another file of the service may override this edit, and could not be checked. {error}")
            continue
        for setting, entry in rivals:
            place = f"{file}, line {entry.start + 1}"
            if not setting.texts:
                warnings.append(f"{full_name(*setting.name)} is still set in {place}.")
            elif setting.spec.multi:
                warnings.append(f"{full_name(*setting.name)} gets further values from {place}.")
            elif position > real_paths.index(ours):
                remedy = f"set it with path: {file}, or remove it there"
                problems.append(setting.problem(f"would have no effect, as {place} is read later and wins; {remedy}"))
    if params["on_override"] == "warn":
        return [], warnings + [str(problem) for problem in problems]
    return problems, warnings


def _store(module: AnsibleModule, text: str | None) -> dict[str, Any]:
    """Write the text, unless it is None, and set the file's attributes."""
    path = os.path.realpath(module.params["path"])
    attributes = module.load_file_common_arguments(module.params, path=path)
    attribute_diff: dict[str, Any] = {}
    result: dict[str, Any] = {"changed": text is not None}

    def prepare(copy: str) -> None:
        # chattr's flags come last: an immutable copy could not be renamed.
        module.set_fs_attributes_if_different({**attributes, "path": copy, "attributes": None}, False, attribute_diff)
        if module.params["backup"] and os.path.exists(path):
            # A second name for the old file keeps its owner, mode and label, and needs no space.
            result["backup_file"] = f"{path}.{os.getpid()}.{time.strftime('%Y-%m-%d@%H:%M:%S')}~"
            os.link(path, result["backup_file"])

    if text is not None and not module.check_mode:
        write_atomically(path, text.encode(), prepare=prepare)
    if os.path.exists(path):
        result["changed"] = module.set_fs_attributes_if_different(attributes, result["changed"], attribute_diff)
    header = f"{module.params['path']} (file attributes)"
    result["diff"] = [{**attribute_diff, "before_header": header, "after_header": header}] if attribute_diff else []
    return result


def _diff(path: str, changes: Sequence[Change]) -> dict[str, str]:
    """Only the options that change: the lines around them, comments too, may hold secrets."""
    before, after = [], []
    section = None
    for change in sorted(changes, key=lambda change: change.section):
        if change.section != section:
            section = change.section
            before.append(f"[{section}]\n")
            after.append(f"[{section}]\n")
        before += _lines(change.key, change.before)
        # A masked secret, or a value that moves from a deprecated name, looks the same on both sides.
        after += _lines(change.key, change.after, " (changed)" if change.after == change.before else "")
    return {"before_header": path, "after_header": path, "before": "".join(before), "after": "".join(after)}


def _lines(key: str, shown: str | None, note: str = "") -> list[str]:
    return [] if shown is None else [f"{key} = {line}{note}\n" for line in shown.split("\n")]
