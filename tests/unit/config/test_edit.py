import json

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._config.edit import read_values, rivals_in
from oslo_config import cfg
from unit.config.reader import NOVA, edited, options, parsed, read, refusal


@pytest.mark.parametrize(
    ("before", "wanted", "after"),
    [
        pytest.param(
            "[DEFAULT]\n# debug\n# debug is noisy\ndebug = true\n",
            {"DEFAULT/debug": False},
            "[DEFAULT]\n# debug\n# debug is noisy\ndebug = false\n",
            id="comments that name the option stay",
        ),
        pytest.param(
            "[DEFAULT]\ntimeout = 5\n[neutron]\n",
            {"neutron/timeout": 5},
            "[DEFAULT]\ntimeout = 5\n[neutron]\ntimeout = 5\n",
            id="a section inherits nothing",
        ),
        pytest.param(
            "[vnc]\nenabled = true",
            {"vnc/server_listen": "::1"},
            "[vnc]\nenabled = true\nserver_listen = ::1\n",
            id="adding after no final newline",
        ),
        pytest.param("[vnc]\nenabled = true", {"vnc/enabled": False}, "[vnc]\nenabled = false", id="no newline added"),
        pytest.param(
            "[libvirt]\nvirt_type = qemu\n[vnc]\n[libvirt]\nvirt_type = lxc\n",
            {"libvirt/virt_type": "kvm"},
            "[libvirt]\nvirt_type = qemu\n[vnc]\n[libvirt]\nvirt_type = kvm\n",
            id="the last repeat is set",
        ),
        pytest.param(
            "[libvirt]\nvirt_type = qemu\n[vnc]\n[libvirt]\nvirt_type = lxc\n",
            {"libvirt/virt_type": None},
            "[libvirt]\n[vnc]\n[libvirt]\n",
            id="every repeat is removed",
        ),
        pytest.param(
            "[DEFAULT]\nenabled_apis = osapi_compute,\n  metadata\ndebug = true\n",
            {"DEFAULT/enabled_apis": "metadata"},
            "[DEFAULT]\nenabled_apis = metadata\ndebug = true\n",
            id="continuation lines go with their option",
        ),
        pytest.param(
            "[DEFAULT]\r\ndebug: no\r\n",
            {"DEFAULT/debug": True, "vnc/enabled": True},
            "[DEFAULT]\r\ndebug: true\r\n\r\n[vnc]\r\nenabled = true\r\n",
            id="CRLF and colons stay",
        ),
        pytest.param(
            "[Libvirt]\ncpu_mode=none\n[default]\ndebug = true\n",
            {"libvirt/cpu_mode": "custom", "DEFAULT/debug": True},
            "[Libvirt]\ncpu_mode=custom\n[default]\ndebug = true\n\n[DEFAULT]\ndebug = true\n",
            id="only DEFAULT has a case",
        ),
        pytest.param(
            "[spice]\n#enabled = false\n[vnc]\n#enabled = true\n\n# enabled = is for:\n#keymap =\n",
            {"vnc/enabled": False},
            "[spice]\n#enabled = false\n[vnc]\n#enabled = true\nenabled = false\n\n# enabled = is for:\n#keymap =\n",
            id="a new option goes beside its sample",
        ),
        pytest.param(
            "[DEFAULT]\ndebug = true\nhost = a\n",
            {"DEFAULT/debug": "<SERVICE DEFAULT>", "DEFAULT/host": "<_IMMUTABLE_>", "vnc/enabled": "<_IMMUTABLE_>"},
            "[DEFAULT]\nhost = a\n",
            id="Puppet's special values",
        ),
        pytest.param(
            "",
            {"DEFAULT/reserved_huge_pages": [{"node": 0, "size": 2048, "count": 64}, "node:1,count:1"]},
            "[DEFAULT]\nreserved_huge_pages = node:0,size:2048,count:64\nreserved_huge_pages = node:1,count:1\n",
            id="a multi-valued dict is not JSON",
        ),
        pytest.param("", {"placement/password": "pw\n"}, "[placement]\npassword = pw\n", id="a block's line end"),
        pytest.param("[DEFAULT]\nmy_ip =\n", {"DEFAULT/my_ip": "::1"}, "[DEFAULT]\nmy_ip = ::1\n", id="was empty"),
    ],
)
def test_only_the_needed_bytes_change(before, wanted, after):
    assert edited(before, wanted).text == after


@pytest.mark.parametrize(
    ("line", "name", "value"),
    [
        ("debug=true", "DEFAULT/debug", True),
        ("debug = True", "DEFAULT/debug", "yes"),
        ('host = "c1"', "DEFAULT/host", "c1"),
        ("cpu_allocation_ratio = 4.0", "DEFAULT/cpu_allocation_ratio", 4),
        ("enabled_apis = osapi_compute ,\n\tmetadata,", "DEFAULT/enabled_apis", ["osapi_compute", "metadata"]),
        ("instances_path = ${state_path}/i", "DEFAULT/instances_path", "$state_path/i"),
        ("password = a$$b", "placement/password", "a$b"),
        ("password = a$1", "placement/password", "a$1"),
        ('alias = {"b":1,"a":2}', "pci/alias", {"a": 2, "b": 1}),
        ("flag = True", "acme/flag", "true"),
    ],
)
def test_spelling_is_no_change(line, name, value):
    text = f"[{name.split('/')[0]}]\n{line}"
    assert edited(text, {name: value}, validate=False).text == text


def test_a_multi_valued_option_gets_a_line_of_json_for_each_item():
    aliases = [{"name": "a", "vendor_id": "8086"}, {"name": "b", "vendor_id": "10de"}]
    two = edited("", {"pci/alias": aliases}).text
    assert [json.loads(line) for line in parsed(two)["pci", "alias"]] == aliases
    one = edited(two, {"pci/alias": aliases[1:]}).text
    assert [json.loads(line) for line in parsed(one)["pci", "alias"]] == aliases[1:]
    assert parsed(edited(one, {"pci/alias": []}).text) == {}


def test_a_vendors_option_can_be_multi_valued():
    assert parsed(edited("", {"acme/disk": ["a", "b"]}, validate=False, multi=True).text) == {
        ("acme", "disk"): ["a", "b"]
    }


def test_a_password_is_literal_and_a_reference_is_not(tmp_path):
    text = edited("[DEFAULT]\nmy_ip = ::5\n", {"placement/password": "pa$word", "vnc/server_listen": "$my_ip"}).text
    assert "password = pa\\$word\n" in text
    assert read(tmp_path, text, "placement", cfg.StrOpt("password")) == "pa$word"
    assert read(tmp_path, text, "vnc", cfg.HostAddressOpt("server_listen"), cfg.StrOpt("my_ip")) == "::5"


def test_an_unescaped_password_is_repaired():
    assert edited("[placement]\npassword = pa$word\n", {"placement/password": "pa$word"}).changes


def test_a_url_without_a_login_keeps_its_references():
    assert "///$state_path/db" in edited("", {"database/connection": "sqlite:///$state_path/db"}).text


@pytest.mark.parametrize("given", ["pci/passthrough_whitelist", "pci/device_spec"])
def test_no_deprecated_spelling_is_left(given):
    done = edited(
        '[DEFAULT]\npci_passthrough_whitelist = {"a": 1}\n[pci]\npassthrough_whitelist = {}\n', {given: {"a": 1}}
    )
    assert parsed(done.text) == {("pci", "device_spec"): ['{"a": 1}']}
    assert [change[:2] for change in done.changes] == [("pci", "device_spec")]
    assert any("deprecated" in warning for warning in done.warnings)


def test_removal_takes_deprecated_spellings_too():
    assert parsed(edited("[DEFAULT]\nlogdir = /a\nlog_dir = /b\n", {"DEFAULT/log_dir": None}).text) == {}


def test_an_old_name_that_is_still_an_option_stays():
    text = "[keystone_authtoken]\nauth_uri = http://a\n"
    assert text in edited(text, {"keystone_authtoken/www_authenticate_uri": "http://b"}).text


def test_one_option_under_two_names():
    assert parsed(edited("", {"DEFAULT/log_dir": "/a", "DEFAULT/logdir": None}).text) == {
        ("DEFAULT", "log_dir"): ["/a"]
    }
    assert "the same option as DEFAULT/log_dir" in refusal("", {"DEFAULT/log_dir": "/a", "DEFAULT/logdir": "/b"})


def test_purge_keeps_comments_and_what_is_named():
    text = "[DEFAULT]\n# why\ndebug = true\nhost = a\n[acme]\nx = 1\n  2\n"
    done = edited(text, {"DEFAULT/host": "<_IMMUTABLE_>"}, purge=True)
    assert done.text == "[DEFAULT]\n# why\nhost = a\n[acme]\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("--verbose\n--sql_connection=x\n", 1, "flags"),
        ("--sql_connection=mysql://u:CANARY@h\n", 1, "flags"),
        ('{\n  "debug": true\n}\n', 1, "JSON"),
        ("[DEFAULT]\n{% if debug %}\n", 2, "template"),
        ("\ufeff[DEFAULT]\n", 1, "BOM"),
        ("[DEFAULT]\n# a\n  password = CANARY\n", 3, "indented"),
        ("[DEFAULT] # a\n", 1, "header"),
        ("[DEFAULT]\r\nCANARY\r\n", 2, "name = value"),
    ],
)
def test_a_file_that_nova_cannot_parse_is_refused(text, line, cause):
    message = refusal(text, {"DEFAULT/debug": True})
    assert f"nova.conf, line {line}:" in message
    assert cause in message
    assert "CANARY" not in message


def test_a_newline_in_a_value_injects_nothing():
    value = "a\n[libvirt]\nvirt_type = lxc"
    assert parsed(edited("", {"DEFAULT/my_ip": value}).text) == {("DEFAULT", "my_ip"): [value]}


@pytest.mark.parametrize(
    "wanted",
    [
        {"a]\n[b/key": 1},
        {"a]/key": 1},
        {"/key": 1},
        {"a/key = CANARY\nother": 1},
        {"a/#key": 1},
        {"a/ key": 1},
        {"a/key": "x\rother = 1"},
        {"a/key": "x\n\nother = 1"},
        {"a/key": ["x,y", "z"]},
        {"a/key": [["x"]]},
    ],
)
def test_what_the_file_cannot_hold_is_refused_even_unvalidated(wanted):
    assert "CANARY" not in refusal("", wanted, validate=False)


def test_values_are_read_without_quotes_and_escapes():
    text = '[A]\nx = 1\nx = " 2"\ny = a\\$b$$c $ref\n'
    assert read_values(text, path="x") == {("a", "x"): " 2", ("a", "y"): "a$b$c $ref"}


def test_a_later_file_is_searched_under_every_name():
    wanted = options({"DEFAULT/log_dir": "/a", "DEFAULT/debug": True, "libvirt/virt_type": None})
    later = "[DEFAULT]\nlogdir = /b\n[libvirt]\nvirt_type = kvm\n"
    assert [setting.option for setting, _ in rivals_in(later, wanted, NOVA, path="x")] == [wanted[0], wanted[2]]
