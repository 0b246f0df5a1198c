"""Generated files and edits, judged by oslo.config itself."""

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._config.edit import Option, edit
from ansible_collections.overcloud.fleet.plugins.module_utils._config.errors import BadValue, ConfigError
from ansible_collections.overcloud.fleet.plugins.module_utils._config.extract import _type
from ansible_collections.overcloud.fleet.plugins.module_utils._config.grammars import parse_oslo
from ansible_collections.overcloud.fleet.plugins.module_utils._config.meaning import meaning
from ansible_collections.overcloud.fleet.plugins.module_utils._config.schema import Spec
from ansible_collections.overcloud.fleet.plugins.module_utils._config.secrets import MASK, mask
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from oslo_config import cfg, iniparser, types
from unit.config.reader import parsed, read

seeded = settings(
    derandomize=True, deadline=None, database=None, max_examples=300, suppress_health_check=list(HealthCheck)
)

KEYS = st.sampled_from(["a", "b", "long_key"])
TEXT = st.text("ab1 \t=:#;[]\"'$\\{},%é\x0c\u2028\xa0", max_size=6)
HEADERS = st.sampled_from(["[DEFAULT]", "[default]", "[one]", "[One]", "[two] "]).map(lambda header: [header])
ASSIGNMENTS = st.builds(
    lambda key, separator, value, more: [key + separator + value, *(f"  x{line}" for line in more)],
    KEYS,
    st.sampled_from(["=", " = ", ":", " :\t"]),
    TEXT,
    st.lists(TEXT, max_size=2),
)
OTHER_LINES = st.sampled_from(["", "  ", "#a = 1", "# b = 2", "; long_key", "#[two]"]).map(lambda line: [line])
LINE_ENDS = st.sampled_from(["\n", "\r\n", "\r"])
FILES = st.builds(
    lambda header, blocks, end, ended: end.join(header + [line for block in blocks for line in block]) + end * ended,
    HEADERS,
    st.lists(HEADERS | ASSIGNMENTS | ASSIGNMENTS | OTHER_LINES, max_size=12),
    LINE_ENDS,
    st.booleans(),
)
VALUES = TEXT | st.builds("{}\n{}".format, TEXT, st.sampled_from(["b = 1", "[two]", "# c", '"q"']))
NAMES = st.tuples(st.sampled_from(["DEFAULT", "one", "two", "three"]), KEYS)


def comments(text):
    return [line for line in text.replace("\r", "\n").split("\n") if line.startswith(("#", ";"))]


@seeded
@given(FILES, st.dictionaries(NAMES, st.none() | VALUES | st.lists(VALUES, max_size=3), max_size=4))
def test_oslo_reads_the_wanted_values_and_all_others_as_before(tmp_path, text, wanted):
    options = [Option(*name, value, literal=True, multi=isinstance(value, list)) for name, value in wanted.items()]
    done = edit(text, options, None, path="x")

    before, after = parsed(text), parsed(done.text)
    for (section, key), value in wanted.items():
        opt = cfg.MultiStrOpt(key) if isinstance(value, list) else cfg.StrOpt(key)
        assert read(tmp_path, done.text, section, opt) == (None if value == [] else value)
        before.pop((section, key), None)
        after.pop((section, key), None)
    assert after == before
    assert comments(done.text) == comments(text)
    assert edit(done.text, options, None, path="x")[:2] == (done.text, [])


@seeded
@given(st.lists(st.tuples(TEXT | st.sampled_from(["[s]", "k = v", " more"]), LINE_ENDS), max_size=6))
def test_we_parse_exactly_what_oslo_parses(lines):
    text = "[s]\n" + "".join(line + end for line, end in lines)
    try:
        theirs = parsed(text)
    except iniparser.ParseError as error:
        with pytest.raises(ConfigError, match=f"line {error.lineno}:"):
            parse_oslo(text, "x")
    else:
        ours = parse_oslo(text, "x").entries
        assert {name: [entry.value for entry in entries] for name, entries in ours.items()} == theirs


@pytest.mark.parametrize(
    "kind",
    [
        types.Boolean(),
        types.Integer(min=1, max=10),
        types.Float(min=0),
        types.Port(),
        types.String(choices=["a", "On"], ignore_case=True),
        types.List(),
        types.List(types.Integer()),
        types.List(bounds=True),
        types.Dict(),
        types.IPAddress(4),
        types.HostAddress(),
        types.HostDomain(),
        types.URI(schemes=["http"]),
    ],
    ids=repr,
)
@settings(seeded, max_examples=100)
@given(
    st.lists(st.sampled_from([*"a01-_,:.[] ", "on", "::1", "192.0.2.1", "http://h", "99999"]), max_size=4).map("".join)
)
def test_we_accept_the_values_that_oslo_accepts(kind, text):
    def accepts(reader, error):
        try:
            reader(text)
        except error:
            return False
        return True

    assert accepts(lambda text: meaning(text, Spec(**_type(kind))), BadValue) == accepts(kind, ValueError)


@seeded
@given(
    st.lists(st.sampled_from([*"@:/,#?&$ ", "Z", "token=", "://"]), max_size=6).map(
        lambda parts: f"Z{'Z'.join(parts)}Z"
    ),
    st.sampled_from(
        ["rabbit://u:{0}@h:1/", "rabbit://u:{0}@h:1,u:{0}@[::1]:2/v", "redis://:{0}@h", "x://h/?password={0}"]
    ),
)
def test_no_part_of_a_urls_password_shows(password, url):
    shown = mask("a", "b", url.format(password))
    assert "Z" not in shown
    assert MASK in shown
