"""Run tasks on localhost, with the ansible-playbook of the interpreter that runs the tests."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    returncode: int
    output: str
    # What the tasks registered, by variable name.
    registered: dict


def ansible_playbook(*arguments, env=None):
    """Run ansible-playbook, with its two output streams joined in `stdout`."""
    return subprocess.run(
        [Path(sys.executable).with_name("ansible-playbook"), *map(str, arguments)],
        env={**os.environ, "ANSIBLE_NOCOLOR": "1", "ANSIBLE_PIPELINING": "1", **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )


def run_tasks(directory, tasks, *arguments, host=None, env=None):
    """Run the tasks in one play, whose files go into `directory`. `host` names a host of the inventory in force."""
    saved = directory / "registered.json"
    saved.unlink(missing_ok=True)
    names = ", ".join(f"'{task['register']}': {task['register']}" for task in tasks if "register" in task)
    save = {
        "ansible.builtin.copy": {"content": f"{{{{ {{ {names} }} | to_json }}}}", "dest": str(saved), "mode": "0600"},
        "delegate_to": "localhost",
        "connection": "local",
        "vars": {"ansible_python_interpreter": sys.executable},
        "check_mode": False,
        "no_log": True,
    }
    playbook = directory / "playbook.json"
    play = {"hosts": host or "localhost", "gather_facts": False, "tasks": [*tasks, save] if names else tasks}
    playbook.write_text(json.dumps([play], ensure_ascii=False))
    local = ["-i", "localhost,", "-c", "local", "-e", f"ansible_python_interpreter={sys.executable}"]
    done = ansible_playbook(*([] if host else local), *arguments, playbook, env=env)
    return Run(done.returncode, done.stdout, json.loads(saved.read_text()) if saved.exists() else {})
