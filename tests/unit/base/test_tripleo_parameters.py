import re
from pathlib import Path

import pytest
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.table import PARAMETERS

PAGE = Path(__file__).parents[3] / "docs/tripleo-parameters.md"
TEMPLATES = [
    re.findall(r"^\| `(\w+)` \| `?(\w+)`? \|(.*)\|$", section, re.MULTILINE)
    for section in PAGE.read_text().split("\n## ")[1:3]
]


def test_the_page_lists_both_templates_in_full():
    assert [len({name for name, *_ in rows}) for rows in TEMPLATES] == [45, 20]


@pytest.mark.parametrize(("name", "variable", "note"), TEMPLATES[0] + TEMPLATES[1])
def test_the_page_agrees_with_the_tables(name, variable, note):
    (row,) = [row for row in PARAMETERS.values() if name in row.tripleo]
    if row.retired:
        assert (variable, note.replace("`", "").strip()) == ("None", row.retired.rstrip("."))
        assert set(re.findall(r"\b(?:overcloud|nova|neutron)_\w+", note)) <= PARAMETERS.keys()
    else:
        assert variable == row.variable
