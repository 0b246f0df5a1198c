"""Sets every parameter of every role, and checks what comes out against the shipped schemas."""

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._config.edit import edit, read_values
from ansible_collections.overcloud.fleet.plugins.module_utils._node.model import Facts
from ansible_collections.overcloud.fleet.plugins.module_utils._node.options import as_option
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.config_files import CONFIG_FILES
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.validate import schema_problems
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.table import BY_ROLE, FLEET, PARAMETERS
from ansible_collections.overcloud.fleet.plugins.plugin_utils._schemas import RELEASES, shipped_schema
from support.describing import described, problems
from support.samples import SAMPLES

ROLES = [role for role in BY_ROLE if role != FLEET]
LIVE = [each for each in PARAMETERS.values() if each.role != FLEET and not each.retired]
WITH_SCHEMA = [each for each in LIVE if each.file and each.options and CONFIG_FILES[each.file].get("schema")]


def exists_in(parameter, release):
    return (parameter.since or release) <= release <= (parameter.until or release)


def schema_of(parameter, release):
    return shipped_schema(CONFIG_FILES[parameter.file]["schema"], release)


def current_name(parameter, option, release):
    return schema_of(parameter, release).current_name(*option.split("/"))


def spec_of(parameter, release):
    return schema_of(parameter, release).spec(*current_name(parameter, parameter.options[0], release))


def sample(parameter, release):
    if parameter.variable in SAMPLES:
        return SAMPLES[parameter.variable]
    if parameter.choices:
        return parameter.choices[0]
    if parameter.type == "bool":
        return True
    if parameter.default is not None:
        return parameter.default
    spec = spec_of(parameter, release) if parameter in WITH_SCHEMA else None
    if spec and spec.choices:
        return next(filter(None, spec.choices))
    if parameter.type in ("int", "float"):
        return (spec and (spec.min or spec.max)) or 7
    return "192.0.2.7" if parameter.type == "str" else ["192.0.2.7"]


def everything(release):
    """All the values, in as many sets as it takes to keep apart those that exclude each other."""
    wanted = [each for each in LIVE if exists_in(each, release)]
    values = {each.variable: sample(each, release) for each in wanted}
    rivals = [each for each in wanted if each.conflicts or each.variable.endswith("_system_scope")]
    base = {name: value for name, value in values.items() if PARAMETERS[name] not in rivals}
    yield base
    for each in rivals:
        yield {**base, **dict.fromkeys(each.conflicts, False), each.variable: values[each.variable]}


@pytest.mark.parametrize("distribution", ["debian", "el"])
@pytest.mark.parametrize("release", RELEASES)
def test_every_parameter_gives_options_that_the_release_knows(release, distribution):
    written = set()
    for variables in everything(release):
        if distribution == "el" and release > 31:
            variables |= {"controller_api_service_name": "httpd", "nova_use_ssl": False}
        node = described(*ROLES, facts=Facts(distribution, release), **variables)
        assert not problems(node), problems(node)
        assert not schema_problems(node), "\n".join(schema_problems(node))
        for name, config in node.configs.items():
            settings = [as_option(each) for each in config.settings if not each.initial]
            schema = shipped_schema(config.schema, release) if config.schema else None
            text = edit("", settings, schema, path=config.path, dialect=config.dialect).text
            found = read_values(text, path=config.path, dialect=config.dialect)
            written |= {(name, *option) for option in found}
    promised = {
        (each.file, *current_name(each, option, release))
        for each in WITH_SCHEMA
        if exists_in(each, release)
        for option in each.options
    }
    assert promised - written == set()


@pytest.mark.parametrize("distribution", ["debian", "el"])
def test_role_nova_is_the_same_alone_as_with_the_others(distribution):
    """Or a playbook that lists the roles one by one would change the node back and forth."""
    variables, facts = next(everything(31)), Facts(distribution, 31)
    alone, together = (described(*roles, facts=facts, **variables).description for roles in (["nova"], ROLES))
    assert alone.role_digest("nova") == together.role_digest("nova")


@pytest.mark.parametrize("release", RELEASES)
def test_since_and_until_agree_with_the_schema(release):
    assert [each.variable for each in WITH_SCHEMA if bool(spec_of(each, release)) != exists_in(each, release)] == []


def test_an_option_that_the_service_calls_secret_comes_from_a_secret_parameter():
    specs = [(each, spec_of(each, release)) for each in WITH_SCHEMA for release in RELEASES]
    assert {each.variable for each, spec in specs if spec and spec.secret and not each.secret} == set()


def test_a_parameter_outside_its_releases_is_refused_or_dropped():
    node = described("compute", facts=Facts(nova_release=26), compute_libvirt_tb_cache_size=64)
    assert "compute_libvirt_tb_cache_size: needs a newer Nova than this node's 26" in problems(node)
    node = described("nova", facts=Facts(nova_release=34), nova_auth_strategy="keystone")
    assert (problems(node), ("api", "auth_strategy") in node.settings["nova"]) == ("", False)
    assert node.warnings == ["nova_auth_strategy: has no effect any more in this node's Nova 34"]
