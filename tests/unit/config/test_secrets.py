import pytest
from ansible_collections.overcloud.fleet.plugins.module_utils._config.secrets import MASK, is_secret, mask
from unit.config.reader import NOVA, edited, refusal


@pytest.mark.parametrize(
    ("name", "value", "shown"),
    [
        ("placement/password", "x", MASK),
        ("placement/password", "a://u:p@h", MASK),
        ("oslo_messaging_kafka/ssl_client_key_password", "x", MASK),
        ("key_manager/fixed_key", "x", MASK),
        ("cache/backend_argument", "url:x", MASK),
        ("acme/api_token", "x", MASK),
        ("swift-hash/swift_hash_path_suffix", "x", MASK),
        ("DEFAULT/transport_url", "rabbit://u:p@a:1,u:p@[::1]:2/", f"rabbit://u:{MASK}@a:1,u:{MASK}@[::1]:2/"),
        ("database/connection", "mysql://u:p@s/s,#@h/db?charset=utf8", f"mysql://u:{MASK}@h/db?charset=utf8"),
        ("acme/url", "redis://h?db=1&password=x&y", f"redis://h?db=1&password={MASK}"),
        ("glance/api_servers", ["http://u:p@b", "http://a"], f"http://u:{MASK}@b,http://a"),
        ("DEFAULT/host", "c1\npassword = x", f"c1\npassword = {MASK}"),
    ],
)
def test_secrets_are_known_without_a_flag(name, value, shown):
    assert is_secret(*name.split("/"), value, NOVA)
    assert mask(*name.split("/"), value, NOVA) == shown


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("libvirt/rbd_secret_uuid", "457eb676"),
        ("libvirt/inject_password", "true"),
        ("service_user/send_service_user_token", "true"),
        ("keystone_authtoken/service_token_roles", "service"),
        ("vnc/vencrypt_client_key", "$state_path/key.pem"),
        ("placement/auth_url", "http://[::1]:5000/v3"),
        ("libvirt/live_migration_uri", "qemu+ssh://nova@%s/system"),
    ],
)
def test_the_rest_stays_readable(name, value):
    assert not is_secret(*name.split("/"), value, NOVA)
    assert mask(*name.split("/"), value, NOVA) == value


def test_neither_side_of_a_change_shows():
    text = "[neutron]\nmetadata_proxy_shared_secret = OLD-1\npasword = OLD-2\n[acme]\nlicence = OLD-3\n"
    assert "OLD" not in repr(edited(text, {"neutron/metadata_proxy_shared_secret": "NEW"}, purge=True).changes)
    assert edited(text, {"acme/licence": "NEW"}, validate=False, secret=True).changes == [
        ("acme", "licence", MASK, MASK)
    ]
    assert edited(text, {"neutron/pasword": None}).changes == [("neutron", "pasword", MASK, None)]


def test_a_refusal_repeats_no_secret():
    assert "CANARY" not in refusal("", {"placement/pasword": "CANARY", "vnc/novncproxy_base_url": "//u:CANARY@"})
    assert "CANARY" not in refusal("", {"DEFAULT/debug": "CANARY"}, secret=True)
