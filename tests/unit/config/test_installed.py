"""The extractor and its cache, on a tiny package that stands in for Nova. The lab's scenario has the real one."""

import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._config.errors import ConfigError
from ansible_collections.overcloud.fleet.plugins.module_utils._config.installed import installed_schema

OPTIONS = """
from oslo_config import cfg

def list_opts():
    print("noise")
    return [("Vnc", [cfg.PortOpt("proxy-port", default=1, deprecated_group="DEFAULT", deprecated_name="old")])]
"""


@pytest.fixture
def site(tmp_path, monkeypatch):
    site = tmp_path / "site"
    metadata = site / "nova-31.0.0.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text("Name: nova\nVersion: 31.0.0\n")
    (metadata / "entry_points.txt").write_text("[oslo.config.opts]\nnova.conf = nova:list_opts\n")
    (site / "nova.py").write_text(OPTIONS)
    monkeypatch.syspath_prepend(site)
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return site


def test_a_missing_service_has_no_schema(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert installed_schema("ceilometer", write_cache=False) is None


def test_the_schema_is_cached_until_a_package_changes(site):
    schema = installed_schema("nova", write_cache=True)
    assert (schema.release, schema.current_name("DEFAULT", "old")) == (31, ("vnc", "proxy_port"))
    assert schema.spec("vnc", "proxy_port").max == 65535

    (site / "nova.py").write_text("raise RuntimeError('broken')")
    assert installed_schema("nova", write_cache=True).data == schema.data
    (site / "other-1.dist-info").mkdir()
    with pytest.raises(ConfigError, match="cannot list its options: RuntimeError: broken"):
        installed_schema("nova", write_cache=True)


def test_check_mode_writes_no_cache(site):
    assert installed_schema("nova", write_cache=False)
    assert not (site.parent / "cache").exists()
