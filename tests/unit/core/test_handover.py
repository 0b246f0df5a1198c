"""A role leaves its work to the next one only if that is certain to run."""

import json
import re

from support.playbook import ansible_playbook

FIRST, HEIR = {"role": "first"}, {"role": "heir"}
PLAYS = {
    "next": {"roles": [FIRST, HEIR]},
    "same_tags": {"roles": [{**FIRST, "tags": ["a"]}, {**HEIR, "tags": ["a"]}]},
    "alone": {"roles": [FIRST]},
    "reversed": {"roles": [HEIR, FIRST]},
    "role_between": {"roles": [FIRST, {"role": "other"}, HEIR]},
    "condition": {"roles": [FIRST, {**HEIR, "when": False}]},
    "other_tags": {"roles": [FIRST, {**HEIR, "tags": ["a"]}]},
    "own_parameter": {"roles": [{**FIRST, "debug": True}, HEIR]},
    "imported": {"tasks": [{"ansible.builtin.import_role": {"name": name}} for name in ("first", "heir")]},
}


def test_only_the_unconditional_next_role_takes_over(tmp_path):
    ask = {"overcloud.fleet.role_handover": {"to": ["heir"]}, "register": "answer"}
    tell = {"ansible.builtin.debug": {"msg": "{{ ansible_play_name }} is {{ answer.certain }}"}}
    for role, tasks in {"first": [ask, tell], "heir": [], "other": []}.items():
        (tmp_path / "roles" / role / "tasks").mkdir(parents=True)
        (tmp_path / "roles" / role / "tasks/main.yml").write_text(json.dumps(tasks))
    plays = [{"name": name, "hosts": "localhost", "gather_facts": False, **play} for name, play in PLAYS.items()]
    (tmp_path / "play.json").write_text(json.dumps(plays))
    done = ansible_playbook("-i", "localhost,", tmp_path / "play.json")
    answers = dict(re.findall(r"(\w+) is (True|False)", done.stdout))
    assert answers == {name: str(name in ("next", "same_tags")) for name in PLAYS}
