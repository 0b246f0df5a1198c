"""The site's own deployments, on two bare nodes."""

import json

import pytest
from support.own_site import Site

NODES = ["bare2", "bare3"]
NOTE = "#!/bin/sh\necho $deploy_name $deploy_action >> /root/ran\n"
SECRET = "sentinel-4f1c'9"


@pytest.fixture(scope="module", autouse=True)
def nodes(lab):
    lab.reset(*NODES)
    yield
    lab.down(*NODES)


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path, compute=NODES[:1])


@pytest.fixture
def ran(lab):
    """What has run on a node since this was last asked."""
    return lambda node="bare2": lab.ssh(node, "cat /root/ran && rm /root/ran", check=False).splitlines()


def hook(name, stage="after_services", **fields):
    return {"name": name, "stage": stage, **({} if {"tasks", "role"} & set(fields) else {"script": NOTE}), **fields}


def save_results(site):
    content = "{{ overcloud_deployment_results | to_json }}"
    path = site.directory / "results.json"
    task = {"ansible.builtin.copy": {"content": content, "dest": str(path)}, "delegate_to": "localhost"}
    return [task], lambda: json.loads(path.read_text())


def test_create_runs_once_and_update_only_on_a_change(site, ran):
    def declare(value):
        site.set(
            overcloud_deployments=[
                hook("both", input_values={"mtu": value}),
                hook("once", "before_services", actions=["CREATE"], input_values={"mtu": value}),
                hook("later", actions="UPDATE", input_values={"mtu": value}),
                hook("bond", "network", input_values={"mtu": value}),
            ]
        )

    declare(1500)
    assert site.base("--check").changed
    assert ran() == []
    site.base()
    assert ran() == ["bond CREATE", "once CREATE", "both CREATE"]
    assert site.base().changed == 0
    assert ran() == []

    declare(9000)
    site.base()
    assert ran() == ["both UPDATE", "later UPDATE"]
    site.base(variables={"overcloud_update_identifier": "spring"})
    assert ran() == ["both UPDATE", "later UPDATE"]
    assert site.base().changed == 0


def test_a_failure_stops_its_node_comes_back_to_the_play_and_runs_again(lab, site, ran):
    script = NOTE + "echo out; echo err >&2; test -e /root/mended || exit 7\n"
    site.set(overcloud_deployments=[hook("first"), hook("shaky", script=script, actions="CREATE"), hook("last")])
    tasks, results = save_results(site)
    run = site.base(always=tasks, check=False)
    assert run.recap["bare2"]["failed"] == 1
    assert "Deployment shaky ended with status 7" in run.output
    assert results()["shaky"] == {"action": "CREATE", "status_code": 7, "stdout": "out\n", "stderr": "err\n"}
    assert ran() == ["first CREATE", "shaky CREATE"]

    lab.ssh("bare2", "touch /root/mended")
    site.base()
    assert ran() == ["shaky CREATE", "last CREATE"]


def test_each_host_keeps_its_own_order(tmp_path, ran):
    site = Site(tmp_path, compute=NODES)
    line = {"ansible.builtin.shell": "echo {{ deploy_name }} {{ deploy_action }} >> /root/ran"}
    site.write("hooks/note.yml", [line])
    a, b, c = hook("a"), hook("b", tasks="hooks/note.yml"), hook("c")
    site.write("host_vars/bare2.json", {"overcloud_deployments": [a, b]})
    site.write("host_vars/bare3.json", {"overcloud_deployments": [c, b, a]})
    site.base()
    assert ran("bare2") == ["a CREATE", "b CREATE"]
    assert ran("bare3") == ["c CREATE", "b CREATE", "a CREATE"]


def test_a_failure_leaves_other_new_nodes_to_go_on(lab, tmp_path, ran):
    lab.reset(*NODES)
    site = Site(tmp_path, compute=NODES)
    # An expression, as when a site joins its lists.
    site.set(common=[hook("picky", script=NOTE + "test $(uname -n) = bare3\n")], own=[hook("next")])
    site.write("group_vars/compute.yml", 'overcloud_deployments: "{{ common + own }}"')
    assert site.base(check=False).rc
    assert (ran("bare2"), ran("bare3")) == (["picky CREATE"], ["picky CREATE", "next CREATE"])


def test_a_role_gets_its_config_and_has_succeeded_only_once_its_handlers_have(lab, site):
    copy = {"content": "{{ deploy_config | to_json }}", "dest": "/root/config"}
    site.write("roles/tune/tasks/main.yml", [{"ansible.builtin.copy": copy, "notify": "reload"}])
    site.write("roles/tune/handlers/main.yml", [{"name": "reload", "ansible.builtin.command": "/bin/false"}])
    config = {"nics": [{"mtu": {"get_input": "mtu"}}], "vlan": {"get_input": "vlan"}}
    site.set(overcloud_deployments=[hook("tune", role="tune", config=config, input_values={"mtu": 9000})])
    tasks, results = save_results(site)
    assert site.base(always=tasks, check=False).rc
    assert results()["tune"]["status_code"] == 1
    assert json.loads(lab.ssh("bare2", "cat /root/config")) == {"nics": [{"mtu": 9000}], "vlan": None}

    site.base(always=tasks)
    assert (results()["tune"]["action"], results()["tune"]["status_code"]) == ("CREATE", 0)
    site.write("roles/tune/defaults/main.yml", {"tune_more": True})
    site.base(always=tasks)
    assert results()["tune"]["action"] == "UPDATE"


def test_text_is_never_templated_and_secret_inputs_show_nowhere(lab, site):
    site.write(
        "group_vars/all/hooks.yml",
        f"""
        vaulted: "{SECRET}"
        overcloud_deployments:
          - name: text
            stage: after_services
            input_values: {{licence: "{{{{ vaulted }}}}"}}
            secret_inputs: [licence]
            config: {{key: {{get_input: licence}}}}
            script: |
              #!/bin/bash
              echo "${{#deploy_name}} {{{{ 6 * 7 }}}} {{% raw"
              cat "$deploy_config"
              printf %s "$licence" > /root/licence
        """,
    )
    tasks, results = save_results(site)
    run = site.base("-vvv", "--diff", always=tasks)
    assert results()["text"]["stdout"] == '4 {{ 6 * 7 }} {% raw\n{"key": "********"}\n'
    assert lab.ssh("bare2", "cat /root/licence") == SECRET
    assert "sentinel" not in run.output + lab.ssh("bare2", "journalctl; cat /var/lib/overcloud/record.json")
