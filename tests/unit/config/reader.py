"""The real reader, oslo.config, and shorthands for the editor."""

import io

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._config.edit import Option, edit
from ansible_collections.overcloud.fleet.plugins.module_utils._config.errors import ConfigError
from ansible_collections.overcloud.fleet.plugins.plugin_utils._schemas import shipped_schema
from oslo_config import cfg, iniparser

NOVA = shipped_schema("nova", 31)


def parsed(text):
    """Every value of every option, as oslo.config's parser finds them."""
    sections = {}
    parser = cfg.ConfigParser("nova.conf", {})
    parser._add_normalized(sections)
    iniparser.BaseParser.parse(parser, io.StringIO(text, newline=None).readlines())
    return {(section, key): values for section, options in sections.items() for key, values in options.items()}


def read(tmp_path, text, section, opt, *others):
    """An option's value as a service gets it: typed, and with its references replaced."""
    path = tmp_path / "read.conf"
    path.write_bytes(text.encode())
    conf = cfg.ConfigOpts()
    group = None if section == "DEFAULT" else section
    conf.register_opt(opt, group=group)
    conf.register_opts(others)
    conf([], default_config_files=[str(path)], default_config_dirs=[], use_env=False)
    return (conf[group] if group else conf)[opt.dest]


def options(wanted, **flags):
    return [Option(*name.split("/", 1), value, **flags) for name, value in wanted.items()]


def edited(text, wanted, schema=NOVA, *, secret=False, literal=False, multi=False, **settings):
    """Edit, and insist that a second run finds nothing to do."""
    given = options(wanted, secret=secret, literal=literal, multi=multi)
    done = edit(text, given, schema, path="nova.conf", **settings)
    again = edit(done.text, given, schema, path="nova.conf", **settings)
    assert (again.text, again.changes) == (done.text, [])
    assert bool(done.changes) == (done.text != text)
    return done


def refusal(text, wanted, *arguments, **settings):
    with pytest.raises(ConfigError) as caught:
        edited(text, wanted, *arguments, **settings)
    return str(caught.value)
