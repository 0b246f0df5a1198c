"""The tables themselves, what is generated from them, and the names of variables."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
import yaml
from ansible.module_utils.common.arg_spec import ArgumentSpecValidator
from ansible_collections.overcloud.fleet.plugins.module_utils._config.settings import SERVICE_DEFAULT
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.convert import TYPES, convert
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.table import BY_ROLE, FLEET, PARAMETERS, load
from support.describing import described, options, problems

ROOT = Path(__file__).parents[3]
ROLES = [role for role in BY_ROLE if role != FLEET]
ROW = "- prefix: nova\n  rows:\n    debug: {help: A.}\n"


def role_file(role, name):
    return yaml.load((ROOT / "roles" / role / name).read_bytes(), Loader=yaml.CSafeLoader)


def test_no_generated_file_is_stale():
    done = subprocess.run([sys.executable, ROOT / "tools/generate_roles.py", "--check"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_a_stale_file_fails_the_check(tmp_path):
    (tmp_path / "tools").mkdir()
    tool = tmp_path / "tools/generate_roles.py"
    tool.write_text((ROOT / "tools/generate_roles.py").read_text())
    for role in ROLES:
        (tmp_path / "roles" / role / "meta").mkdir(parents=True)
        (tmp_path / "roles" / role / "meta/main.yml").write_text("galaxy_info: {description: A role}")
    subprocess.run([sys.executable, tool], check=True)
    defaults = tmp_path / "roles/nova/defaults/main.yml"
    defaults.write_text(defaults.read_text().replace("nova_report_interval: 10", "nova_report_interval: 11"))
    done = subprocess.run([sys.executable, tool, "--check"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "roles/nova/defaults/main.yml is stale: run `make generate`\n")


@pytest.mark.parametrize("tables", [[ROW, ROW], [ROW + ROW], [ROW + "    debug: {help: B.}\n"]])
def test_two_parameters_cannot_share_a_name(tmp_path, tables):
    (tmp_path / "nova").mkdir()
    for number, text in enumerate(tables):
        (tmp_path / f"nova/{number}.yml").write_text(text)
    with pytest.raises(ValueError, match=r"two .* are named (nova_)?debug"):
        load(tmp_path)


def test_a_puppet_name_leads_to_one_variable():
    names = Counter(name for each in PARAMETERS.values() for name in each.puppet if name.startswith("nova::"))
    assert [name for name, count in names.items() if count > 1] == []


def test_rows_are_well_formed():
    for each in PARAMETERS.values():
        assert each.variable.startswith(f"{each.role}_")
        assert each.type in TYPES, each.variable
        assert each.help or each.retired, each.variable
        assert {each.fallback, each.when, *each.requires, *each.conflicts} - {None} <= PARAMETERS.keys(), each.variable
        if each.default is not None:
            convert(each, each.default)


@pytest.mark.parametrize("role", ROLES)
def test_ansibles_validation_leaves_the_judging_to_the_role(role):
    spec = role_file(role, "meta/argument_specs.yml")["argument_specs"]["main"]["options"]
    assert spec.keys() == {each.variable for each in BY_ROLE[role]}
    for value in (None, False, "", "yes", "a,b", 0, "7", SERVICE_DEFAULT, ["a"], [{"a": 1}], {"a": 1}):
        assert ArgumentSpecValidator(spec).validate(dict.fromkeys(spec, value)).error_messages == []


def test_the_roles_defaults_in_scope_change_nothing():
    defaults = {
        name: value for role in ("nova", "compute") for name, value in role_file(role, "defaults/main.yml").items()
    }
    assert options(described("compute", **json.loads(json.dumps(defaults)))) == options(described("compute"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("compute_reserved_host_memroy", "compute_reserved_host_memory"),
        ("nova_rabit_hosts", "nova_rabbit_hosts"),
        ("nova_hsot", "nova_host"),
        ("overcloud_keystone_uri", "overcloud_keystone_url"),
        ("nova_nova_public_key", "nova_public_key"),
        ("nova_logging_debug", "nova_debug"),
        ("controller_keystone_authtoken_password", "controller_authtoken_password"),
    ],
)
def test_a_misspelt_variable_is_refused_unless_the_site_lists_it(typed, meant):
    assert f"{typed}: no such variable. Did you mean {meant}?" in problems(described("nova", **{typed: 1}))
    assert problems(described("nova", overcloud_ignored_variables=[typed], **{typed: 1})) == ""


def test_a_sites_own_variables_pass():
    own = ("nova_backup_target", "nova_version", "compute_rack", "compute_nodes", "controller_vip", "base_packages")
    assert problems(described("compute", **dict.fromkeys(own, 1))) == ""


@pytest.mark.parametrize(
    ("variable", "typed", "clean"),
    [
        ("nova_debug", "yes", True),
        ("nova_debug", "False", False),
        ("compute_reserved_host_memory", "2048", 2048),
        ("compute_reserved_host_memory", False, None),
        ("nova_cpu_allocation_ratio", "4", 4.0),
        ("nova_notification_topics", "a, b,", ["a", "b"]),
        ("nova_notify_on_state_change", "", None),
        ("nova_my_ip", "", None),
        ("compute_libvirt_hw_machine_type", {"x86_64": "q35"}, "x86_64=q35"),
        ("compute_libvirt_migration_support", None, True),
    ],
)
def test_a_value_as_people_type_it_means_the_same(variable, typed, clean):
    assert options(described("compute", **{variable: typed})) == options(described("compute", **{variable: clean}))


def test_service_default_removes_an_option_but_is_no_value_for_a_switch():
    assert options(described("nova", nova_report_interval=SERVICE_DEFAULT))["DEFAULT/report_interval"] is None
    assert "compute_enabled: must be true or false" in problems(described("compute", compute_enabled=SERVICE_DEFAULT))


def test_an_empty_domain_is_a_value():
    assert options(described("nova", nova_dhcp_domain=""))["api/dhcp_domain"] == ""
