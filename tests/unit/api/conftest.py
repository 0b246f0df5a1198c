import importlib
import json
import os

import pytest
from ansible.module_utils.basic import AnsibleModule
from ansible.module_utils.testing import patch_module_args
from ansible_collections.overcloud.fleet.plugins.module_utils._api import client, credentials, drain, registration
from openstack.config import loader
from support.fake_nova import FakeCloud


@pytest.fixture(autouse=True)
def no_credentials_or_pauses(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith("OS_")]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(loader, "CONFIG_FILES", [str(tmp_path / "clouds.yaml")])
    monkeypatch.setattr(loader, "SECURE_FILES", [])
    monkeypatch.setattr(credentials, "NOVA_CONF", str(tmp_path / "nova.conf"))
    monkeypatch.setattr(client, "READ_PAUSES", (0,) * len(client.READ_PAUSES))
    monkeypatch.setattr(drain, "POLL_SECONDS", 0.002)
    monkeypatch.setattr(registration, "POLL_SECONDS", 0.02)


@pytest.fixture
def cloud():
    with FakeCloud() as fake:
        yield fake


@pytest.fixture
def task(cloud, capsys, monkeypatch):
    """Run a module in this process, as the admin of `cloud` unless the arguments name other credentials."""
    notices = {}
    monkeypatch.setattr(AnsibleModule, "warn", lambda _, text: notices["warnings"].append(text))
    monkeypatch.setattr(AnsibleModule, "deprecate", lambda _, text, **__: notices["deprecations"].append(text))

    def run(module, /, check=False, **args):
        notices.update(warnings=[], deprecations=[])
        defaults = {} if module == "compute_registration" else {"cloud": cloud.credentials()}
        main = importlib.import_module(f"ansible_collections.overcloud.fleet.plugins.modules.{module}").main
        with patch_module_args({**defaults, **args, "_ansible_check_mode": check}), pytest.raises(SystemExit):
            main()
        return {"failed": False, "changed": False, **json.loads(capsys.readouterr().out), **notices}

    return run


@pytest.fixture
def converge(task, cloud):
    """Run a task in check mode, for real, and again: only the middle run may write, and the first must foretell it."""

    def run(module, /, **args):
        written = len(cloud.writes)
        foretold = task(module, check=True, **args)
        assert len(cloud.writes) == written
        result = task(module, **args)
        assert not result["failed"], result["msg"]
        assert (foretold["changed"], foretold["diff"]) == (result["changed"], result["diff"])
        written = len(cloud.writes)
        again = task(module, **args)
        assert (again["failed"], again["changed"], len(cloud.writes)) == (False, False, written)
        return result

    return run


@pytest.fixture
def refused(task, cloud):
    """Run a task that must fail without a write, and return its message."""

    def run(module, /, **args):
        written = len(cloud.writes)
        result = task(module, **args)
        assert (result["failed"], result["changed"], cloud.writes[written:]) == (True, False, [])
        return result["msg"]

    return run


@pytest.fixture
def nova_conf(cloud, tmp_path):
    cloud.password = "pa$word"
    (tmp_path / "nova.conf").write_text(
        f"[keystone_authtoken]\nauth_type = password\nauth_url = {cloud.url}/identity/v3\nusername = nova\n"
        "password = pa\\$word\nproject_name = service\nproject_domain_name = Default\nuser_domain_name = Default\n"
        "memcached_servers = 127.0.0.1:11211\nregion_name = one\n"
    )
