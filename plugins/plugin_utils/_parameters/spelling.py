"""Finds variables that are a slip of the finger away from one of ours. Ansible would ignore them. Private."""

from __future__ import annotations

from difflib import get_close_matches

from .table import BY_ROLE, PARAMETERS
from .values import Values

# High enough that a site's own nova_* variables pass, low enough for two swapped letters in a short name.
_CLOSE = 0.8
_MOST_LETTERS_APART = 2

# Our names leave out some of Puppet's words. Whoever keeps them all, as in nova_logging_debug, means ours too.
_SPELT_OUT = {
    f"{each.role}_{'_'.join(each.puppet[0].split('::')[1:]).removeprefix(f'{each.role}_')}": each.variable
    for each in PARAMETERS.values()
    if each.puppet and each.puppet[0].startswith("nova::")
} | {f"nova_{name}": name for name, each in PARAMETERS.items() if f"nova::{name}" in each.puppet}


def _near_miss(variable: str) -> str | None:
    # The prefix is left out of the comparison: it would make all of a role's names look alike.
    for role, parameters in BY_ROLE.items():
        prefix = f"{role}_"
        if variable.startswith(prefix):
            names = [
                each.variable.removeprefix(prefix)
                for each in parameters
                if abs(len(each.variable) - len(variable)) <= _MOST_LETTERS_APART
            ]
            rest = variable.removeprefix(prefix)
            cutoff = max(_CLOSE, 1 - _MOST_LETTERS_APART / max(len(rest), 1))
            for match in get_close_matches(rest, names, n=1, cutoff=cutoff):
                return prefix + match
            # Two swapped letters are too great a part of a very short name.
            for name in names:
                if sorted(name) == sorted(rest):
                    return prefix + name
    return None


def check_spelling(values: Values) -> None:
    for variable in values.variables.keys() - PARAMETERS.keys() - set(values["overcloud_ignored_variables"] or ()):
        if meant := _SPELT_OUT.get(variable) or _near_miss(variable):
            values.refuse(
                variable,
                f"no such variable. Did you mean {meant}? If it is your own, list it in overcloud_ignored_variables",
            )
