"""Juno's `class nova`: each parameter, each fail() and each warning."""

import pytest
import yaml
from ansible_collections.overcloud.fleet.plugins.module_utils._node.model import NODE_NAME
from ansible_collections.overcloud.fleet.plugins.plugin_utils._parameters.table import PARAMETERS
from support.describing import described, files, options, problems
from support.samples import PRIVATE_KEY, PUBLIC_KEY

JUNO = """
    rpc_backend rabbit_host rabbit_hosts rabbit_port rabbit_userid rabbit_password rabbit_virtual_host rabbit_use_ssl
    rabbit_ha_queues kombu_ssl_ca_certs kombu_ssl_certfile kombu_ssl_keyfile kombu_ssl_version amqp_durable_queues
    qpid_hostname qpid_port qpid_username qpid_password qpid_sasl_mechanisms qpid_heartbeat qpid_protocol
    qpid_tcp_nodelay notification_driver notification_topics notify_api_faults notify_on_state_change
    monitoring_notifications database_connection slave_connection database_idle_timeout sql_connection
    sql_idle_timeout mysql_module memcached_servers image_service glance_api_servers auth_strategy os_region_name
    service_down_time report_interval periodic_interval state_path lock_path rootwrap_config log_dir logdir verbose
    debug use_syslog log_facility use_ssl enabled_ssl_apis cert_file key_file ca_file ensure_package install_utilities
    nova_user_id nova_group_id nova_shell nova_public_key nova_private_key nova_cluster_id
"""
TLS = {"use_ssl": True, "cert_file": "/c", "key_file": "/k"}


def variable_of(parameter):
    return f"nova_{parameter.removeprefix('nova_')}"


def class_nova(role="nova", **parameters):
    return described(role, **{variable_of(name): value for name, value in parameters.items()})


def test_all_63_parameters_are_there_under_their_own_names():
    assert len(set(JUNO.split())) == 63
    for name in JUNO.split():
        assert f"nova::{name}" in PARAMETERS[variable_of(name)].puppet


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"use_ssl": True, "key_file": "/k"}, "nova_use_ssl: needs nova_cert_file"),
        ({"use_ssl": True, "cert_file": "/c"}, "nova_use_ssl: needs nova_key_file"),
        ({"kombu_ssl_ca_certs": "/a"}, "nova_kombu_ssl_ca_certs: needs nova_rabbit_use_ssl"),
        ({"kombu_ssl_certfile": "/c"}, "nova_kombu_ssl_certfile: needs nova_rabbit_use_ssl"),
        ({"kombu_ssl_keyfile": "/k"}, "nova_kombu_ssl_keyfile: needs nova_rabbit_use_ssl"),
        ({"rabbit_use_ssl": True, "kombu_ssl_certfile": "/c"}, "needs nova_kombu_ssl_keyfile"),
        ({"rabbit_use_ssl": True, "kombu_ssl_keyfile": "/k"}, "needs nova_kombu_ssl_certfile"),
        ({"public_key": {"type": "ssh-rsa"}}, "nova_public_key: needs both"),
        ({"public_key": {"key": "AAAA"}}, "nova_public_key: needs both"),
        ({"private_key": {"type": "ssh-rsa"}}, "nova_private_key: needs both"),
        ({"private_key": {"key": PRIVATE_KEY}}, "nova_private_key: needs both"),
        ({"private_key": {"type": "x", "key": PRIVATE_KEY}}, "nova_private_key: its type must be one of"),
        ({"private_key": {"type": "ssh-dsa", "key": PRIVATE_KEY}}, "no longer accepts DSA"),
        ({"private_key": {"type": "ssh-rsa", "key": PRIVATE_KEY.replace("\n", " ")}}, "with its line breaks"),
        ({"public_key": {"type": "ssh-rsa", "key": "AAAA\nssh-rsa BBBB"}}, "must be one ssh-rsa key"),
        ({"enabled_ssl_apis": {"a": 1}}, "nova_enabled_ssl_apis: must be a list"),
        ({"enabled_ssl_apis": ["metadata", "ec2"]}, "not 'ec2'. Nova has no EC2 API"),
        ({"rpc_backend": "qpid"}, "no Qpid or ZeroMQ driver"),
        ({"qpid_hostname": "q"}, "nova_qpid_hostname: Nova has no Qpid driver any more. Use RabbitMQ"),
        ({"auth_strategy": "noauth2"}, "nova_auth_strategy: must be one of keystone"),
        ({"kombu_ssl_version": "TLSv1"}, "Older versions are broken"),
        ({"notify_on_state_change": "all"}, "nova_notify_on_state_change: must be one of"),
        ({"notification_driver": "nova.openstack.common.notifier.rpc_notifier"}, "such as messagingv2"),
        ({"report_interval": 60}, "nova_service_down_time: must be above nova_report_interval"),
        ({"rabbit_password": "a/b"}, "cannot hold a /"),
        ({"ensure_package": "latest"}, "playbook update"),
        ({"purge_config": True}, "Remove one with null"),
        ({"policy_policies": {"a": {"key": "rule"}}}, "a must be a rule"),
        ({"policy_policies": {"a": "@", "b": {"key": "a", "value": "!"}}}, "two different rules for a"),
    ],
)
def test_refusals(parameters, message):
    found = problems(class_nova(**parameters))
    assert message in found
    assert PRIVATE_KEY.splitlines()[1] not in found


@pytest.mark.parametrize(
    ("parameters", "name"),
    [
        ({"mysql_module": 2.2}, "mysql_module"),
        ({"cluster_id": "a"}, "cluster_id"),
        ({"group_id": 162}, "group_id"),
        ({"user_id": 162}, "user_id"),
        ({"logdir": "/l"}, "logdir"),
        ({"monitoring_notifications": True}, "monitoring_notifications"),
        ({**TLS, "enabled_ssl_apis": []}, "enabled_ssl_apis"),
        ({"verbose": True}, "verbose"),
    ],
)
def test_warnings(parameters, name):
    node = class_nova(**parameters)
    assert (problems(node), [warning.split(":")[0] for warning in node.warnings]) == ("", [f"nova_{name}"])


def test_junos_false_for_unset_is_silent_and_changes_nothing():
    unset = "rabbit_hosts memcached_servers sql_connection logdir cert_file qpid_sasl_mechanisms purge_config"
    node = class_nova(**dict.fromkeys(unset.split(), False), rabbit_host="mq1")
    assert (options(node), node.warnings) == (options(class_nova()), [])


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        (
            {"rabbit_hosts": ["a:1", "2001:db8::1"], "rabbit_password": "p@$", "rabbit_virtual_host": "v/1"},
            {"DEFAULT/transport_url": "rabbit://u:p%40%24@a:1,u:p%40%24@[2001:db8::1]:5672/v%2F1"},
        ),
        (
            {"rabbit_host": "b", "rabbit_use_ssl": True},
            {
                "DEFAULT/transport_url": "rabbit://u:secret-rabbit@b:5671/",
                "oslo_messaging_rabbit/ssl_ca_file": "/etc/ssl/certs/ca-certificates.crt",
            },
        ),
        ({"log_facility": "LOG_LOCAL0"}, {"DEFAULT/syslog_log_facility": None}),
        ({"use_syslog": True}, {"DEFAULT/syslog_log_facility": "LOG_USER"}),
        ({"log_dir": "/new", "logdir": "/old"}, {"DEFAULT/log_dir": "/old"}),
        ({"log_dir": False}, {"DEFAULT/log_dir": None}),
        ({"monitoring_notifications": True}, {"oslo_messaging_notifications/driver": ["messaging"]}),
        (
            {"glance_api_servers": "g1:80,g2,https://g3"},
            {"glance/api_servers": ["http://g1:80", "http://g2:9292", "https://g3"]},
        ),
        (
            {"memcached_servers": ["m:11211"]},
            {
                "cache/enabled": True,
                "cache/backend": "oslo_cache.memcache_pool",
                "cache/memcache_servers": ["m:11211"],
                "keystone_authtoken/memcached_servers": ["m:11211"],
            },
        ),
        (
            {"os_region_name": "r2"},
            dict.fromkeys(
                ["cinder/os_region_name", "glance/region_name", "neutron/region_name", "placement/region_name"], "r2"
            ),
        ),
        (
            {"sql_connection": "mysql://a", "sql_idle_timeout": 9},
            {"database/connection": "mysql://a", "database/connection_recycle_time": 9},
        ),
    ],
)
def test_what_is_written_today(parameters, expected):
    written = options(class_nova("controller", **parameters))
    assert {name: written.get(name) for name in expected} == expected


def test_a_compute_gets_no_database_option():
    written = options(class_nova("compute", database_connection="mysql://a", slave_connection="mysql://b"))
    assert [value for name, value in written.items() if "database/" in name and value] == []


def test_the_account_and_its_keys():
    node = class_nova(
        user_id=162,
        group_id="163",
        shell="/bin/bash",
        public_key={"type": "ssh-ed25519", "key": PUBLIC_KEY + " someone\n"},
        private_key={"type": "ssh-ed25519", "key": PRIVATE_KEY.strip().replace("\n", "\r\n")},
    )
    [account] = node.description.accounts
    assert (account.uid, account.gid, account.shell) == (162, 163, "/bin/bash")
    private, public = (files(node)[f"/var/lib/nova/.ssh/{name}"] for name in ("id_ed25519", "authorized_keys"))
    assert (private.content, private.mode, private.owner, private.secret) == (PRIVATE_KEY, 0o600, "nova", True)
    assert (public.content, public.block) == (f"{PUBLIC_KEY} nova\n", True)


def test_the_host_name_is_pinned_once_and_guarded():
    node = class_nova()
    pinned = node.settings["nova"]["DEFAULT", "host"]
    assert (pinned.value, pinned.initial) == (NODE_NAME, True)
    assert [guard.key for guard in node.config("nova").guards] == ["host"]
    assert class_nova(host="new", allow_rename=True).config("nova").guards == []


def test_policy_overrides_take_both_forms_and_stay_text():
    rule = "role:admin or 'x':%(project_id)s # \n y: z"
    node = class_nova(policy_policies={"label": {"key": "a:b", "value": rule}, "c:d": "!", "e": ""})
    assert yaml.safe_load(files(node)["/etc/nova/policy.d/zz_overcloud.yaml"].content) == {
        "a:b": rule,
        "c:d": "!",
        "e": "",
    }
