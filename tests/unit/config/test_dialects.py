import configparser

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._config.edit import read_values
from unit.config.reader import edited, refusal


def swift(text, wanted, **flags):
    return edited(text, wanted, None, dialect="swift", **flags).text


def libvirt(text, wanted):
    return edited(text, {f"/{key}": value for key, value in wanted.items()}, None, dialect="libvirt").text


@pytest.mark.parametrize("value", ["a%b", "%(x)s", '"q"', "pa$word", "a # b", "a\nb = c"])
def test_configparser_reads_a_literal_back(value):
    text = swift("[swift-hash]\n", {"swift-hash/swift_hash_path_suffix": value})
    parser = configparser.ConfigParser()
    parser.read_string(text)
    assert dict(parser["swift-hash"]) == {"swift_hash_path_suffix": value}
    assert read_values(text, path="x", dialect="swift") == {("swift-hash", "swift_hash_path_suffix"): value}


@pytest.mark.parametrize(
    ("before", "wanted", "after"),
    [
        ("[A]\nx = 1\n", {"a/x": 1}, "[A]\nx = 1\n\n[a]\nx = 1\n"),
        (
            "[a]\n# set log_name = x\n\n",
            {"a/set log_name": "%(y)s"},
            "[a]\n# set log_name = x\nset log_name = %(y)s\n\n",
        ),
        ("[a]\nx = 1\n\n# c\n  2\ny = 3\n", {"a/x": 4}, "[a]\nx = 4\ny = 3\n"),
        ("[a]\n#z = 0\n  x = 1\n  y = 2\n", {"a/z": 3}, "[a]\n#z = 0\n  z = 3\n  x = 1\n  y = 2\n"),
        ("[a]\nmount_check = Y\n", {"a/mount_check": True}, "[a]\nmount_check = Y\n"),
    ],
)
def test_swift_edits(before, wanted, after):
    assert swift(before, wanted) == after


def test_swift_refusals():
    assert "line 3" in refusal("[a]\nx = 1\nx = 2\n", {}, None, dialect="swift")
    assert "line 2" in refusal("[a]\n[a]\n", {}, None, dialect="swift")
    assert "would drop" in refusal("", {"a/x": " b"}, None, dialect="swift")
    assert "a/y" in refusal("[a]\n  [b]\nz = 1\n", {"a/y": 1}, None, dialect="swift")


@pytest.mark.parametrize(
    ("before", "wanted", "after"),
    [
        ("", {"a": True, "b": "16509", "c": [], "d": 'q"'}, 'a = 1\nb = "16509"\nc = []\nd = \'q"\'\n'),
        ("#listen_tls = 0\n\n#other = 1", {"listen_tls": False}, "#listen_tls = 0\nlisten_tls = 0\n\n#other = 1"),
        ('a = [\n  "x", # "no"\n  "y",\n] # why\nb=1\n', {"a": ["z"]}, 'a = ["z"] # why\nb=1\n'),
        ("a = [ 'x', # c\n \"y\" ]\n", {"a": ["x", "y"]}, "a = [ 'x', # c\n \"y\" ]\n"),
        ("port = 1\n", {"port": "1"}, 'port = "1"\n'),
        ("a = 1\r\na = 2\r\n", {"a": 2}, "a = 2\r\na = 2\r\n"),
        ('a = "#"\nb = [\n1]\n', {"b": None}, 'a = "#"\n'),
    ],
)
def test_libvirt_edits(before, wanted, after):
    assert libvirt(before, wanted) == after


def test_libvirt_refusals():
    assert "line 2" in refusal("a = 1\nb = none\n", {}, None, dialect="libvirt")
    assert "line break" in refusal("", {"/a": 'x"\nb = "y'}, None, dialect="libvirt")
