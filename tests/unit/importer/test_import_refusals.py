import json

import pytest
from ansible_collections.overcloud.fleet.plugins.plugin_utils._action import Refusal
from ansible_collections.overcloud.fleet.plugins.plugin_utils._import.directory import write_files
from ansible_collections.overcloud.fleet.plugins.plugin_utils._import.model import BadInput
from support.playbook import ansible_playbook

ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


def chain(length, copies=1):
    lookups = [f"%{{hiera('a::k{n + 1}')}}" * copies for n in range(length)]
    lines = [f'a::k{n}: "{lookup}"\n' for n, lookup in enumerate(lookups)]
    return "".join(lines) + f"a::k{length}: end"


BAD = {
    "broken": ("a.yaml", "nova::debug: true\nnova::x: 'sesame", r"line 2: is not valid YAML"),
    "tab": ("a.yaml", "nova::x:\n\tsesame: 1", r"line 2: is not valid YAML"),
    "two documents": ("a.yaml", "nova::x: 1\n---\nnova::y: 1", r"line 2: is not valid YAML"),
    "tag": ("a.yaml", "\nnova::x: !sesame", r"line 2: .*put it in quotes"),
    "unknown alias": ("a.yaml", "nova::x: *sesame", r"line 1: an \*alias must follow"),
    "alias in itself": ("a.yaml", "nova::x: &a\n  - *a", r"line 2: an \*alias must follow"),
    "no number": ("a.yaml", "nova::x: !!int sesame", r"line 1: .*Put it in quotes"),
    "control character": ("a.yaml", "a: 1\nnova::x: \0", r"line 2: is not valid YAML"),
    "template": ("a.yaml", "nova::x: {{ sesame }}", r"line 1: .*template"),
    "aliases": ("a.yaml", ALIASES, r"line \d+: holds more than the limit of 500,000 values"),
    "depth": ("a.yaml", "- " * 100_000, r"line 1: is nested deeper than the limit of 50"),
    "size": ("a.yaml", "#" * (17 << 20), r"larger than the limit"),
    "loop": ("a.yaml", "a::a: \"%{hiera('b')}\"\nb: [\"%{alias('a::a')}\"]", r"line 1: .*a::a -> b -> a::a"),
    "long chain": ("a.yaml", chain(2000), r"line \d+: .*longer than the limit of 20"),
    "growth": ("a.yaml", chain(12, 10), r"line \d+: .*grows past the limit"),
    "function": ("a.yaml", "nova::host: \"%{run('sesame')}\"", r"line 1: nova::host calls a function"),
    "nova_config": ("a.yaml", "nova::config::nova_config:\n  debug: {value: 1}", r"line 2: debug must be a section/"),
    "playbook": ("a.yaml", "- {name: x, hosts: all}", r"line 1: is not hiera data"),
    "compose": ("a.yaml", "services: {web: {}}", r"line 1: is not hiera data"),
    "manifest": ("site.pp", "include nova\n", r"line 1: is not hiera data"),
    "hiera.yaml": ("a.yaml", "version: 5\nhierarchy: []", r"line 2: is hiera's own configuration"),
    "heat": ("a.yaml", "heat_template_version: x\nparameters: {}", r"line 1: is a Heat template"),
    "extra config": ("a.yaml", "parameter_defaults:\n  ExtraConfig: [a]", r"line 2: ExtraConfig must be a mapping"),
    "machine": ("a.yaml", "parameter_defaults:\n  NodeDataLookup:\n    c1: {}", r"line 3: c1 is not a machine UUID"),
    "flags": ("nova.conf", "--verbose", r"line 1: .*command-line flags"),
    "other ini": ("my.conf", "[mysqld]\nuser = mysql", r"line 1: is no nova.conf"),
}


@pytest.mark.parametrize("case", BAD)
def test_bad_input_names_the_place_and_writes_nothing(run, tmp_path, case):
    name, text, message = BAD[case]
    with pytest.raises((BadInput, Refusal), match=f"{name}.*{message}") as raised:
        run((name, text))
    assert "sesame" not in str(raised.value)
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("scope", [{"host": "../x"}, {"group": "a/b"}, {"group": "a", "host": "b"}, {"role": "a"}])
def test_a_bad_scope_is_refused(run, scope):
    with pytest.raises(Refusal, match="one `group` or `host`"):
        run(("a.yaml", "nova::debug: true", scope))


def test_a_chain_at_the_limit_works_in_ansible(hiera):
    done = hiera(chain(19), "nova::control_exchange: \"%{hiera('a::k0')}\"", "---\n# Nothing yet.")
    assert done.options()["DEFAULT/control_exchange"] == "end"


def test_a_sites_own_variables_are_not_hidden(hiera, tmp_path):
    (tmp_path / "site/group_vars").mkdir(parents=True)
    (tmp_path / "site/group_vars/all.yml").write_text("mine: 1")
    with pytest.raises(Refusal, match=r"all\.yml would be hidden"):
        hiera("nova::debug: true")


def test_an_earlier_imports_leftovers_go_only_if_asked(hiera):
    done = hiera("nova::host: '%{::name}'")
    fill_in = done.directory / "group_vars/all/imported_fill_in.yml"
    del done.files["group_vars/all/imported_fill_in.yml"]
    with pytest.raises(Refusal, match=r"imported_fill_in\.yml exists"):
        write_files(done.directory, done.files, overwrite=False, dry_run=False)
    write_files(done.directory, done.files, overwrite=True, dry_run=False)
    assert not fill_in.exists()


def test_the_playbook_overwrites_nothing_and_shows_no_secret(tmp_path):
    (tmp_path / "a.yaml").write_text("nova::placement::password: sesame")
    secrets = tmp_path / "site/group_vars/all/imported_secrets.yml"

    def playbook(*arguments):
        variables = {"overcloud_import_files": [f"{tmp_path}/a.yaml"], "overcloud_import_dir": f"{tmp_path}/site"}
        done = ansible_playbook(
            "overcloud.fleet.import_site", "-vvv", "--diff", "-e", json.dumps(variables), *arguments
        )
        assert "sesame" not in done.stdout
        return done.stdout

    assert "changed=1" in playbook("--check")
    assert not (tmp_path / "site").exists()
    assert "Keys: 1 mapped" in playbook()
    assert "changed=0" in playbook()
    secrets.write_text("edited: true")
    assert "imported_secrets.yml exists" in playbook()
    assert secrets.read_text() == "edited: true"
    playbook("-e", "overcloud_import_overwrite=yes")
    assert "nova_placement_password: sesame" in secrets.read_text()
