import json

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._node.script import OUTPUT_LIMIT, run_script
from ansible_collections.overcloud.fleet.plugins.plugin_utils._describe.base.deployments import deployments_of
from support.describing import described, problems

HOOK = {"name": "h", "stage": "after_services", "script": "true\n"}


def hook(site=None, **fields):
    node = described("base", overcloud_deployments=[HOOK | fields], **(site or {}))
    assert not problems(node)
    return deployments_of(node.values)[0]


def test_inputs_are_filled_in_at_any_depth_and_only_once():
    config = {"a": [{"b": {"get_input": "x"}}], "lax": {"get_input": "y"}, "data": {"get_input": "x", "more": 1}}
    filled = hook(config=config, input_values={"x": {"get_input": "x"}}).config
    assert filled == {"a": [{"b": {"get_input": "x"}}], "lax": None, "data": {"get_input": "x", "more": 1}}


def test_input_key_renames_the_marker():
    config = [{"put": "x"}, {"get_input": "x"}]
    filled = hook(config=config, input_key="put", input_values={"x": 0}, input_values_validate="STRICT").config
    assert filled == [0, {"get_input": "x"}]


def test_default_actions():
    assert hook().actions == ["CREATE", "UPDATE"]
    assert hook(stage="network").actions == ["CREATE"]
    assert hook({"overcloud_network_deployment_actions": "UPDATE,CREATE"}, stage="network").actions == hook().actions
    assert hook(actions=[]).actions == []


def test_stages_come_in_order_and_keep_the_order_within_them():
    stages = {"z": "after_services", "y": "network", "x": "after_services", "w": "before_services"}
    node = described("base", overcloud_deployments=[HOOK | {"name": name, "stage": stages[name]} for name in stages])
    assert [each.name for each in node.description.deployments] == ["y", "w", "z", "x"]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": None}, "item 1: name is required"),
        ({"stage": "post"}, "h: stage must be one of network, "),
        ({"inputs": {}}, "inputs is none of"),
        ({"actions": ["DELETE"]}, "actions must be one of CREATE, UPDATE"),
        ({"script": "\n"}, "script is empty"),
        ({"role": "r"}, "exactly one of"),
        ({"script": "echo sentinel"}, "is one line, so it names a file"),
        ({"script": None, "tasks": "none.yml"}, "tasks cannot be read"),
        ({"script": None, "role": "no.such.role"}, "role no.such.role is not in"),
        ({"input_values": "sentinel"}, "input_values must be a mapping"),
        ({"input_values": {"a=b": 1}}, "cannot be the name of an environment variable"),
        ({"secret_inputs": "x"}, "input_values lacks x"),
        ({"config": [{"get_input": "x"}], "input_values_validate": "STRICT"}, "input_values lacks x"),
        ({"timeout": 0}, "timeout must be"),
    ],
)
def test_a_wrong_deployment_is_refused(fields, message):
    said = problems(described("base", overcloud_deployments=[HOOK | fields]))
    assert message in said
    assert "sentinel" not in said


def test_a_name_is_used_once():
    assert "two deployments" in problems(described("base", overcloud_deployments=[HOOK, HOOK | {"stage": "network"}]))


@pytest.mark.parametrize("kind", ["script", "tasks", "role"])
def test_the_fingerprint_follows_the_content_and_not_the_checkout(tmp_path, kind):
    def fingerprint(checkout, text):
        tasks = tmp_path / checkout / "roles/r/tasks"
        tasks.mkdir(parents=True)
        (tasks / "main.yml").write_text(text)
        (tasks / ".main.yml.swp").write_text(checkout)
        source = {"script": None, kind: "r" if kind == "role" else "roles/r/tasks/main.yml"}
        return hook({"inventory_dir": str(tmp_path / checkout)}, **source).fingerprint

    assert fingerprint("a", "- ping:\n") == fingerprint("b", "- ping:\n") != fingerprint("c", "- setup:\n")


def test_a_role_of_a_collection():
    assert hook(script=None, role="overcloud.fleet.snmp").source.target == "overcloud.fleet.snmp"


def test_a_script_saved_on_windows(tmp_path):
    (tmp_path / "s").write_bytes("#!/bin/sh\r\ntrue\r\n".encode("utf-8-sig"))
    assert hook({"inventory_dir": str(tmp_path)}, script="s").source.target == "#!/bin/sh\ntrue\n"


def test_what_is_shown_holds_no_secret():
    inputs = {"db_password": "s-1", "url": "mysql://u:s-2@db", "licence": "s-3", "mq": "secret-rabbit", "mtu": 9000}
    config = {f"n{number}": {"get_input": name} for number, name in enumerate(inputs)} | {"token": "s-4"}
    node = described(
        "base", overcloud_deployments=[HOOK | {"config": config, "input_values": inputs, "secret_inputs": "licence"}]
    )
    shown = deployments_of(node.values)[0].shown(node.values)["config"]
    assert list(shown.values()) == [*["********"] * 4, 9000, "********"]
    assert "s-3" not in node.description.to_json()


@pytest.fixture
def run(tmp_path):
    def run(script, **fields):
        request = {"name": "h", "action": "CREATE", "config": None, "inputs": {}, "secrets": [], "timeout": 20}
        result = run_script({**request, "script": script, **fields}, str(tmp_path))
        assert not list(tmp_path.iterdir())
        return result

    return run


def test_a_script_gets_its_inputs_as_text(run):
    script = 'printf "%s|" "$text" "$list" "${null-unset}"; cat "$deploy_config" >&2; exit 3'
    result = run(script, inputs={"text": "$(id) 'é", "list": [True], "null": None}, config={"a": 1})
    assert (result["status_code"], result["stdout"]) == (3, "$(id) 'é|[true]|unset|")
    assert json.loads(result["stderr"]) == {"a": 1}


def test_the_first_line_chooses_the_interpreter(run):
    assert run("#!/bin/sh -e\nfalse\necho on")["status_code"] == 1
    assert "could not be started with /no/such" in run("#!/no/such\n")["msg"]


def test_a_script_that_hangs_is_killed(run):
    result = run("echo begun; sleep 60", timeout=1)
    assert (result["failed"], result["stdout"]) == (True, "begun\n")
    assert "timeout" in result["msg"]


def test_long_output_keeps_its_end_and_no_part_of_a_secret(run):
    result = run("yes XYZXYZXYZ | head -n 20000; printf 'end\\377'", secrets=["XYZXYZXYZ"])
    assert result["stdout"].endswith("********\nend\ufffd")
    assert len(result["stdout"]) <= OUTPUT_LIMIT + 10
    assert "Z" not in result["stdout"]


def test_a_secret_with_a_quote_is_masked_in_a_shells_trace(run):
    result = run('#!/bin/bash -x\n: "$key"', inputs={"key": "sentinel'guarded"}, secrets=["sentinel'guarded"])
    assert result["stderr"] == "+ : '********'\n"
