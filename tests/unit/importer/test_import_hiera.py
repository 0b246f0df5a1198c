import json

import pytest
from ansible_collections.overcloud.fleet.plugins.plugin_utils._import.names import BY_PUPPET, BY_TRIPLEO
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.describing import problems

SECRETS = "group_vars/all/imported_secrets.yml"


def test_the_later_file_wins_whatever_the_spelling(hiera):
    done = hiera("nova::compute::libvirt::virt_type: kvm", "nova::compute::libvirt::libvirt_virt_type: qemu")
    assert done.options()["libvirt/virt_type"] == "qemu"
    assert done.outcome("nova::compute::libvirt::virt_type").startswith("overridden: by nova::compute::libvirt::libv")


def test_within_a_file_todays_spelling_wins(hiera):
    assert hiera("nova::logging::debug: true\nnova::debug: false").options()["DEFAULT/debug"] is True


def test_junos_broker_parameters_make_a_url(hiera):
    done = hiera("{nova::rabbit_hosts: ['a:5673'], nova::rabbit_userid: nova, nova::rabbit_password: sesame}")
    assert done.options()["DEFAULT/transport_url"] == "rabbit://nova:sesame@a:5673/"


def test_service_default_removes_and_null_restores_the_default(hiera):
    done = hiera("nova::report_interval: 5", "nova::report_interval: ~\nnova::logging::log_dir: <SERVICE DEFAULT>")
    assert (done.options()["DEFAULT/report_interval"], done.options()["DEFAULT/log_dir"]) == (10, None)


def test_a_file_for_a_group_or_host_reaches_only_that(run):
    done = run(
        ("host.yaml", "zone: own", {"host": "c2"}),
        ("common.yaml", "zone: usual\nnova::availability_zone::default_schedule_zone: \"%{hiera('zone')}\""),
        ("gpu.yaml", "zone: gpu", {"group": "controller"}),
    )
    zones = [
        done.options(*where)["DEFAULT/default_schedule_zone"]
        for where in (["compute"], ["controller"], ["compute", "c2"])
    ]
    assert zones == ["usual", "gpu", "own"]


def test_references_stay_references(hiera):
    done = hiera("""
        net: {names: [a, b]}
        models: [Nehalem, Westmere]
        nova::compute::libvirt::cpu_mode: custom
        nova::compute::libvirt::cpu_models: "%{alias('models')}"
        nova::control_exchange: "%{lookup('net.names.1')}-%{::hostname}%{}-%{literal('%')}{x}"
        nova::dhcp_domain: "%{hiera('nova::control_exchange')}"
    """)
    found = done.options("compute", "c1.example.org")
    assert found["libvirt/cpu_models"] == ["Nehalem", "Westmere"]
    assert found["api/dhcp_domain"] == found["DEFAULT/control_exchange"] == "b-c1-%{x}"
    assert done.files_with('nova_dhcp_domain: "{{ nova_control_exchange }}"')


@pytest.mark.parametrize(
    ("value", "variable"),
    [
        ("\"a%{hiera('elsewhere')}\"", "site_elsewhere"),
        ('"a%{::location}"', "fact_location"),
        ('"a%{facts.os.family}"', "fact_os_family"),
        (">\n  aENC[PKCS7,AAAA\n  BBBB==]\n", "site_nova_control_exchange"),
    ],
)
def test_what_cannot_be_resolved_fails_by_name_until_it_is_filled_in(hiera, value, variable):
    done = hiera(f"nova::control_exchange: {value}")
    assert f"Fill in {variable}" in problems(done.node())
    assert f"| {variable} |" in done.report
    done.fill_in(**{variable: "b"})
    assert done.options()["DEFAULT/control_exchange"] == "ab"


def test_a_key_that_only_one_group_has_is_not_empty_for_the_others(run):
    done = run(("a.yaml", "nova::control_exchange: \"%{hiera('x')}\""), ("b.yaml", "x: y", {"group": "controller"}))
    assert done.options("controller")["DEFAULT/control_exchange"] == "y"
    assert "Fill in site_x" in problems(done.node("compute"))


def test_an_eyaml_secret_is_filled_in_among_the_secrets(hiera):
    done = hiera("nova::control_exchange: >\n  ENC[PKCS7,AAAA\n  BBBB]\n")
    assert done.files_with("undef(hint='Fill in nova_control_exchange')") == [SECRETS]


def test_a_refused_value_must_be_decided_on(hiera):
    done = hiera("nova::compute::libvirt::rx_queue_size: 100\nnova::config::nova_config: {quota/cores: {value: many}}")
    assert "must be one of 256, 512, 1024" in done.report
    assert all("Fill in" in problem for problem in done.node().values.problems)
    done.fill_in(compute_libvirt_rx_queue_size=256, site_nova_quota_cores=8)
    assert done.options()["quota/cores"] == 8


def test_what_no_file_gives_is_listed_and_not_written(hiera):
    done = hiera("nova::kombu_ssl_ca_certs: /ca.pem")
    assert "needs nova_rabbit_use_ssl" in done.imported.wanted["nova_kombu_ssl_ca_certs"]
    assert done.files_with("overcloud_keystone_url") == ["report.md"]


def test_nova_config_becomes_extra_config(hiera):
    done = hiera("""
        nova::config::nova_config:
          default/max_local_block_devices: {value: 5}
          DEFAULT/log_dir: {ensure: absent}
          libvirt/cpu_mdoe: {value: none}
          DEFAULT/dhcpbridge: {value: x}
        nova::compute::libvirt::config::libvirtd_config: {max_clients: {value: '50'}, log_outputs: {value: '"3:x"'}}
        nova::quota::cores: 40
        neutron::agents::ml2::ovs::of_connect_timeout: 9
    """)
    found = done.options()
    assert [found[name] for name in ("DEFAULT/max_local_block_devices", "DEFAULT/log_dir", "quota/cores")] == [
        5,
        None,
        40,
    ]
    assert {"/max_clients": 50, "/log_outputs": "3:x"}.items() <= done.options(file="libvirtd").items()
    assert done.options(file="neutron_openvswitch")["ovs/of_connect_timeout"] == 9
    assert done.outcome("libvirt/cpu_mdoe").endswith("did you mean libvirt/cpu_mode?")
    assert done.outcome("DEFAULT/dhcpbridge").startswith("retired")


@pytest.mark.parametrize(("merge", "cores"), [("first", None), ("hash", 1), ("{strategy: deep}", 1)])
def test_mappings_merge_only_if_lookup_options_say_so(hiera, merge, cores):
    how = f"lookup_options: {{'^nova::conf': {{merge: {merge}}}}}"
    found = hiera(
        how,
        "nova::config::nova_config: {quota/cores: {value: 1}}",
        "nova::config::nova_config: {quota/ram: {value: 2}}",
    ).options()
    assert (found.get("quota/cores"), found["quota/ram"]) == (cores, 2)


def test_every_key_has_an_outcome(hiera):
    done = hiera("""
        nova::qpid_hostname: mq
        nova::compute::reserved_host_memroy: 1
        nvoa::debug: true
        cinder::debug: true
        nova::db::mysql::host: db
        "odd | <b>key</b>::x": 1
    """)
    assert done.outcome("nova::qpid_hostname").startswith("retired: Nova has no Qpid")
    assert done.outcome("nova::compute::reserved_host_memroy").endswith("(compute_reserved_host_memory)")
    assert done.outcome("nvoa::debug") == "unknown: nearest name: nova::debug (nova_debug)"
    assert done.outcome("cinder::debug") == "not managed: Puppet's cinder module"
    assert done.outcome("nova::db::mysql::host") == "not managed: The database server"
    assert r"| odd \| \<b>key\</b>::x |" in done.report
    assert list(done.files) == ["report.md"]


def test_every_name_in_the_tables_is_known(run):
    heat = dict.fromkeys(BY_TRIPLEO)
    done = run(("a.json", json.dumps(dict.fromkeys(BY_PUPPET))), ("b.json", json.dumps({"parameter_defaults": heat})))
    assert {key.status.value for key in done.keys} == {"mapped", "overridden", "retired"}


def test_puppets_project_and_regions_are_kept(hiera):
    found = hiera("nova::placement::password: sesame\nnova::placement::region_name: north").options()
    names = ("placement/project_name", "placement/region_name", "neutron/region_name", "glance/region_name")
    assert [found[name] for name in names] == ["services", "north", "RegionOne", None]


@pytest.mark.parametrize(
    "text",
    [
        "nova::placement::password: sesame",
        "nova::placement::password: \"%{hiera('a')}\"\na: \"%{hiera('b')}\"\nb: sesame",
        "nova::db::database_connection: \"mysql://nova:%{hiera('a')}@db/nova\"\na: sesame",
        "nova::glance::endpoint_override: http://user:sesame@glance",
        "nova::glance::endpoint_override: \"http://user:%{hiera('a')}@glance\"\na: sesame",
        "nova::config::nova_config: {vault/root_token_id: {value: sesame}}",
        "nova::config::nova_config: {DEFAULT/tempdir: {value: sesame, secret: true}}",
        "nova::nova_private_key: {type: ssh-rsa, key: sesame}",
        "nova::ironic::common::password: sesame",
        "nova::control_exchange: sesame\nlookup_options: {nova::control_exchange: {convert_to: Sensitive}}",
    ],
)
def test_secrets_go_to_their_own_file_alone(hiera, text):
    done = hiera(text)
    assert set(done.files_with("sesame")) <= {SECRETS}
    assert done.files_with("sesame") or "is refused" in done.report
    assert (done.directory / SECRETS).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("text", ["nova::report_interval: \"%{hiera('a_password')}\"", "cinder::password: sesame"])
def test_no_message_shows_a_secret(hiera, text):
    assert "sesame" not in hiera(f"a_password: sesame\n{text}").report


def test_a_dollar_that_was_escaped_for_oslo_is_not_escaped_twice(hiera):
    done = hiera("{nova::placement::password: a$$b, swift::swift_hash_path_suffix: a$$b}")
    assert (done.values()["nova_placement_password"], done.values()["swift_storage_hash_path_suffix"]) == (
        "a$b",
        "a$$b",
    )


PIECES = ["{{", "}}", "{%", "{#", "{", "'", '"', "\\", " ", "\n", "#jinja2:", "7*7", "é", "yes", "0x1", "\x1b", ": "]


@settings(max_examples=20, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join))
def test_text_stays_text(hiera, text):
    data = {"a": text, "b": "x", "nova::policy::policies": {"p": {"key": "k", "value": text}}}
    data["nova::policy::policies"]["q"] = {"key": "l", "value": f"{text}%{{hiera('a')}}%{{hiera('b')}}{text}"}
    found = hiera(json.dumps(data)).values()["nova_policy_policies"]
    assert (found["p"]["value"], found["q"]["value"]) == (text, f"{text}{text}x{text}")
