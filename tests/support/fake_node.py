"""A node in a temporary directory, whose systemd is a dictionary. It can die at any step, which the lab's cannot."""

import os
import subprocess
import time
from dataclasses import dataclass, field

from ansible_collections.overcloud.fleet.plugins.module_utils._node import identifier, model, phases, record


class Killed(BaseException):
    pass


@dataclass
class Service:
    state: str = "inactive"
    enabled: bool = False
    started_at: float = 0.0
    # The text of the configuration at each start.
    starts: list = field(default_factory=list)


class FakeNode:
    """Its services read `config`, and fail if that holds the word "fatal"."""

    def __init__(self, root, monkeypatch):
        root.mkdir(exist_ok=True)
        self.root = root
        self.config = root / "service.conf"
        self.services = {"puppet": Service()}
        self.steps_left = None
        self.verbs = []
        self._replace = os.replace
        monkeypatch.setattr(record, "STATE_DIRECTORY", root / "state")
        monkeypatch.setattr(identifier, "_FACT", str(root / "facts/identifier"))
        monkeypatch.setattr(phases, "read_facts", lambda **_: model.Facts())
        monkeypatch.setattr(subprocess, "run", self._run)
        monkeypatch.setattr(os, "replace", self._replace_file)
        monkeypatch.setattr(os, "fsync", lambda _: None)

    def description(self, options, role="compute", files=None, units=("service",), **policy):
        owner = {"owner": None, "group": None}
        settings = [model.Setting("DEFAULT", key, value, role, f"var_{key}", 2) for key, value in options.items()]
        marker = ["DEFAULT", "transport_url", ""]
        return model.Description(
            roles=[role],
            policy=model.Policy(settle_time=0, **policy),
            configs=[model.ConfigFile(str(self.config), role, settings=settings, in_use_marker=marker, **owner)],
            files=[model.File(str(self.root / name), role, text, **owner) for name, text in (files or {}).items()],
            units=[model.Unit(name, role, reads=[str(self.config)], disposable=True) for name in units],
        )

    def call(self, phase, description, pid=1, **request):
        request = {"run": {"pid": pid}, "hold": False, "leader": True, "facts": vars(model.Facts()), **request}
        return phases.run_phase(phase, description.to_json(), request, check_mode=False)

    def differences(self, description):
        return [(each["kind"], each["name"]) for each in self.call("compare", description)["differences"]]

    def deploy(self, description):
        return self.call("apply", description) if self.differences(description) else {}

    def start(self, name):
        service = self.services[name]
        service.starts.append(self.config.read_text())
        service.state = "failed" if "fatal" in service.starts[-1] else "active"
        service.started_at = time.monotonic()

    def _step(self):
        if self.steps_left == 0:
            raise Killed
        if self.steps_left:
            self.steps_left -= 1

    def _replace_file(self, source, target):
        self._step()
        self._replace(source, target)

    def _show(self, name):
        service = self.services.setdefault(name, Service())
        return (
            f"LoadState=loaded\nActiveState={service.state}\nNeedDaemonReload=no\n"
            f"UnitFileState={'enabled' if service.enabled else 'disabled'}\n"
            f"InvocationID={'' if service.state == 'inactive' else len(service.starts)}\n"
            f"InactiveExitTimestampMonotonic={int(service.started_at * 1e6)}\n"
        )

    def _run(self, argv, **_):
        output = "ERROR cannot read a fatal option, with password hunter22" if argv[0] == "journalctl" else ""
        verb, names = argv[1], argv[argv.index("--") + 1 :] if "--" in argv else []
        if verb == "show":
            output = "\n".join(map(self._show, names))
        for name in names if verb != "show" else ():
            self._step()
            self.verbs.append((verb, name))
            if verb == "restart":
                self.start(name)
            elif verb in ("stop", "reset-failed"):
                self.services[name].state = "inactive"
            else:
                self.services[name].enabled = verb == "enable"
        return subprocess.CompletedProcess(argv, 0, output, "")
