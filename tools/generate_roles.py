"""Writes each role's defaults and argument spec, and the variable reference, from the parameter tables.

With --check it writes nothing, and fails if a file is stale.
"""

from __future__ import annotations

import json
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.convert import TYPES
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.table import (
    BY_ROLE,
    FLEET,
    Parameter,
)

ROOT = Path(__file__).parent.parent
NOTICE = "Written by `make generate` from the tables in plugins/plugin_utils/_parameters/tables."


class Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def explanation(parameter: Parameter) -> str:
    words = [parameter.help]
    if parameter.retired:
        words.append(f"{'Ignored' if parameter.warn else 'Refused'}. {parameter.retired}")
    if parameter.deprecated:
        words.append(f"Deprecated. {parameter.deprecated}")
    if parameter.since:
        words.append(f"Not before Nova {parameter.since}.")
    if parameter.until:
        words.append(f"Not after Nova {parameter.until}.")
    if parameter.choices:
        words.append(f"One of {', '.join(map(str, parameter.choices))}.")
    if parameter.required and parameter.default is None:
        words.append(f"Required with {parameter.when}." if parameter.when else "Required.")
    return " ".join(filter(None, words))


def defaults(parameters: list[Parameter]) -> str:
    lines = ["---", f"# {NOTICE}", "# A variable that is null writes no option."]
    for parameter in parameters:
        if not parameter.retired:
            lines += ["", *textwrap.wrap(explanation(parameter), 118, initial_indent="# ", subsequent_indent="# ")]
            line = f"{parameter.variable}: {json.dumps(parameter.role_default)}"
            as_block = yaml.dump({parameter.variable: parameter.role_default}, Dumper=Dumper).rstrip()
            lines.append(line if len(line) <= 160 else as_block)
    return "\n".join(lines) + "\n"


def argument_specs(role: str, parameters: list[Parameter]) -> str:
    options = {}
    # The retired ones too: Ansible would refuse one that is passed to the role, and not say what replaced it.
    for parameter in parameters:
        # Ansible's own types would refuse false for "unset" and <SERVICE DEFAULT>, and print a wrong secret.
        # So it is told only of text, and the roles check the types themselves.
        is_text = parameter.type == "str" and not (parameter.secret or parameter.retired)
        option: dict[str, Any] = {"description": explanation(parameter), "type": "str" if is_text else "raw"}
        if parameter.type not in ("str", "raw"):
            option["description"] += f" It takes {TYPES[parameter.type][1]}."
        if parameter.fallback:
            option["description"] += f" The default follows {parameter.fallback}."
        elif parameter.default is not None:
            option["default"] = parameter.default
        options[parameter.variable] = option
    summary = yaml.safe_load((ROOT / "roles" / role / "meta" / "main.yml").read_text())["galaxy_info"]["description"]
    spec = {
        "argument_specs": {"main": {"short_description": summary, "description": [f"{summary}."], "options": options}}
    }
    return f"---\n# {NOTICE}\n" + yaml.dump(spec, Dumper=Dumper, sort_keys=False, width=116)


def cell(text: str) -> str:
    return text.replace("|", "\\|")


def code(names: list[str]) -> str:
    return ", ".join(f"`{cell(name)}`" for name in names)


def reference(role: str, parameters: list[Parameter]) -> str:
    title = "Fleet variables" if role == FLEET else f"Variables of role `{role}`"
    lines = [f"# {title}", "", f"<!-- {NOTICE} -->", ""]
    lines += ["| Variable | Type | Default | Writes | Meaning | In Puppet or TripleO |", "|---" * 6 + "|"]
    for each in parameters:
        fallback = [each.fallback] if each.fallback else []
        default = code(fallback + ([] if each.default is None else [json.dumps(each.default)]))
        kind = "retired" if each.retired else "secret" if each.secret else each.type
        row = [code([each.variable]), kind, default, code(each.options), cell(explanation(each))]
        lines.append("| " + " | ".join([*row, code(each.puppet + each.tripleo)]) + " |")
    return "\n".join(lines) + "\n"


def generated() -> Iterator[tuple[Path, str]]:
    for role, parameters in BY_ROLE.items():
        yield ROOT / "docs" / "reference" / f"{role}.md", reference(role, parameters)
        if role != FLEET:
            yield ROOT / "roles" / role / "defaults" / "main.yml", defaults(parameters)
            yield ROOT / "roles" / role / "meta" / "argument_specs.yml", argument_specs(role, parameters)


def write_or_check(files: Iterator[tuple[Path, str]]) -> int:
    stale = [(path, text) for path, text in files if not path.exists() or path.read_text() != text]
    if "--check" in sys.argv:
        for path, _text in stale:
            print(f"{path.relative_to(ROOT)} is stale: run `make generate`")
        return 1 if stale else 0
    for path, text in stale:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    print(f"{len(stale)} files written")
    return 0


if __name__ == "__main__":
    sys.exit(write_or_check(generated()))
