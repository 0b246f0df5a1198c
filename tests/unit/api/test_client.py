"""Credentials, scope, and how requests fail."""

import json

import pytest
from support.fake_nova import PASSWORD

SMALL = {"name": "small", "ram": 512, "vcpus": 1}
EVERY_MODULE = [
    ("nova_flavor", {"name": "gone", "state": "absent"}),
    ("nova_aggregate", {"name": "gone", "state": "absent"}),
    ("nova_service", {"host": "gone", "state": "absent"}),
    ("nova_flavor_info", {}),
    ("nova_aggregate_info", {}),
    ("nova_service_info", {}),
]


@pytest.mark.parametrize(("module", "args"), EVERY_MODULE)
def test_a_refused_system_token_is_never_an_empty_list(refused, task, cloud, module, args):
    system = cloud.credentials(system=True)
    message = refused(module, cloud=system, **args)
    for part in ("system-scoped", "project's admin", "fallback_project", "enforce_scope"):
        assert part in message
    cloud.enforce_scope = False
    result = task(module, cloud=system, fallback_project="admin", **args)
    assert (result["failed"], result["warnings"]) == (False, [])


@pytest.mark.parametrize(
    ("options", "scope"),
    [
        ({"fallback_project": "admin"}, {"name": "admin", "domain": {"name": "Default"}}),
        ({"fallback_project": "ops", "fallback_project_domain": "x"}, {"name": "ops", "domain": {"name": "x"}}),
        ({"fallback_project": "a" * 32}, {"id": "a" * 32}),
    ],
)
def test_the_fallback_project_is_used_and_told_of(converge, cloud, options, scope):
    result = converge("nova_flavor", cloud=cloud.credentials(system=True), **options, **SMALL)
    assert cloud.logins[-1]["scope"] == {"project": scope}
    assert [f"in project {options['fallback_project']}" in warning for warning in result["warnings"]] == [True]


def test_the_cloud_can_name_its_fallback_project(task, cloud):
    result = task("nova_service_info", cloud={**cloud.credentials(system=True), "fallback_project": "admin"})
    assert (result["failed"], len(result["warnings"])) == (False, 1)


def test_a_refused_project_token_names_its_scope(refused, cloud):
    cloud.fail("os-services", 403)
    assert "project-scoped; its user needs the admin" in refused("nova_service_info", fallback_project="admin")


def test_clouds_yaml(task, refused, cloud, tmp_path, monkeypatch):
    (tmp_path / "clouds.yaml").write_text(json.dumps({"clouds": {"a": cloud.credentials(), "b": {}}}))
    assert not task("nova_service_info", cloud="a")["failed"]
    assert f"no cloud c in {tmp_path}" in refused("nova_service_info", cloud="c")
    assert "region_name" in refused("nova_service_info", cloud="a", region_name="two")
    monkeypatch.setenv("OS_CLOUD", "a")
    assert not task("nova_service_info", cloud=None)["failed"]
    (tmp_path / "clouds.yaml").write_text(f"clouds:\n  a: {{password: {PASSWORD}\n")
    message = refused("nova_service_info", cloud="a")
    assert ("valid" in message, "clouds.yaml" in message, PASSWORD in message) == (True, True, False)


def test_environment_variables(task, cloud, monkeypatch):
    for name, value in cloud.credentials(username="from-env")["auth"].items():
        monkeypatch.setenv(f"OS_{name.upper()}", value)
    assert not task("nova_service_info", cloud=None)["failed"]
    assert cloud.logins[-1]["identity"]["password"]["user"]["name"] == "from-env"
    cloud.enforce_scope = False
    assert not task("nova_service_info", cloud=cloud.credentials(system=True))["failed"]


def test_application_credentials(task, cloud):
    auth = {"auth_url": f"{cloud.url}/identity/v3", "application_credential_id": "id-1"}
    auth["application_credential_secret"] = PASSWORD
    assert not task("nova_service_info", cloud=None, auth_type="v3applicationcredential", auth=auth)["failed"]
    assert cloud.logins[-1]["identity"]["methods"] == ["application_credential"]


def test_nova_conf_is_the_deprecated_last_resort(task, cloud, nova_conf):
    assert task("nova_service_info")["deprecations"] == []
    result = task("nova_service_info", cloud=None)
    assert not result["failed"]
    assert "[keystone_authtoken]" in result["deprecations"][0]
    assert cloud.logins[-1]["identity"]["password"]["user"]["name"] == "nova"


def test_unusable_credentials(refused, cloud):
    assert "No credentials were given" in refused("nova_service_info", cloud=None)
    assert "cloud must be" in refused("nova_service_info", cloud=["a"])
    assert "auth_url" in refused("nova_service_info", cloud={"auth": {"username": "x"}})
    assert "pasword" in refused("nova_service_info", auth={"pasword": "x1"})
    assert len(cloud.logins) == 0
    assert "HTTP 401" in refused("nova_service_info", auth={"password": "wrong"})
    assert len(cloud.logins) == 1


@pytest.mark.parametrize("request_", ["GET /os-services", "POST /identity/v3/auth/tokens"])
@pytest.mark.parametrize("status", [503, None])
def test_reads_are_retried_a_bounded_number_of_times(task, refused, cloud, request_, status):
    cloud.fail(request_, status, times=2)
    assert not task("nova_service_info", api_timeout=0.3)["failed"]
    cloud.requests.clear()
    cloud.fail(request_, status)
    assert ("503" if status else "timed out") in refused("nova_service_info", api_timeout=0.3)
    assert cloud.requests.count(request_) == 4


@pytest.mark.parametrize("status", [503, None])
def test_a_write_of_unknown_outcome_is_not_repeated(task, converge, cloud, status):
    wanted = {**SMALL, "extra_specs": {"a": "1"}}
    cloud.fail("POST /flavors$", status, times=1, applied=True)
    assert "may have taken effect" in task("nova_flavor", api_timeout=0.5, **wanted)["msg"]
    assert cloud.writes == ["POST /flavors"]
    assert converge("nova_flavor", **wanted)["done"] == ["set a on flavor small"]


def test_a_server_that_drops_idle_connections_loses_no_write(converge, cloud):
    cloud.drops_reused_connections = True
    converge("nova_flavor", **SMALL, extra_specs={"a": "1"})
    assert cloud.flavor("small")["extra_specs"] == {"a": "1"}


def test_an_endpoint_that_is_not_nova(refused, cloud):
    cloud.fail("os-services", 200)
    assert "holds no services" in refused("nova_service_info")
