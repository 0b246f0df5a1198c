import pytest
from ansible_collections.overcloud.fleet.plugins.plugin_utils._import.model import BadInput
from support.describing import problems

MODERN = """\
[DEFAULT]
host = c1
my_ip = 192.0.2.77
transport_url = rabbit://nova:ses$$ame@mq/
logdir = /srv/log
libvirt_type = qemu
tempdir = $state_path/tmp
syslog_log_facility = LOG_LOCAL1
debug = no
debug = yes
[vnc]
server_listen = 0.0.0.0
novncproxy_base_url = https://[2001:db8::1]:6443/vnc_lite.html
[serial_console]
proxyclient_address = 192.0.2.77
[libvirt]
rbd_user = cinder
[oslo_messaging_notifications]
driver = log
driver = messagingv2
[quota]
cores = 40
"""
JUNO = """\
[DEFAULT]
rabbit_host = mq
rabbit_password = sesame
libvirt_type = qemu
libvirt_use_virtio_for_bridges = False
vncserver_listen = 192.0.2.5
verbose = True
[neutron]
admin_tenant_name = old
"""


def nova_settings(done, host="c1"):
    return {each.name: each.value for each in done.node("compute", host).settings["nova"].values()}


@pytest.mark.parametrize("text", [MODERN, "\ufeff" + MODERN.replace("\n", "\r\n")])
def test_variables_where_there_are_some_and_extra_config_for_the_rest(run, text):
    done = run(("nova.conf", text))
    values = done.values()
    assert (values["nova_debug"], values["nova_log_dir"]) == (True, "/srv/log")
    assert values["nova_notification_driver"] == ["log", "messagingv2"]
    assert values["nova_default_transport_url"] == "rabbit://nova:ses$ame@mq/"
    assert values["overcloud_extra_config"]["nova"] == {
        "DEFAULT": {"tempdir": "$state_path/tmp", "syslog_log_facility": "LOG_LOCAL1"},
        "quota": {"cores": 40},
    }
    assert nova_settings(done)["vnc/novncproxy_base_url"] == "https://[2001:db8::1]:6443/vnc_lite.html"
    assert done.files_with("ame@mq") == ["group_vars/all/imported_secrets.yml"]


def test_a_nodes_own_name_and_addresses_reach_no_other(run):
    done = run(("nova.conf", MODERN))
    assert nova_settings(done)["serial_console/proxyclient_address"] == "192.0.2.77"
    other = nova_settings(done, "c2")
    assert "192.0.2.77" not in other.values()
    assert other["DEFAULT/host"] != "c1"
    assert other["vnc/server_listen"] == "0.0.0.0"


def test_an_option_that_had_no_effect_gets_none(run):
    done = run(("nova.conf", MODERN))
    assert nova_settings(done)["libvirt/virt_type"] == "kvm"
    assert done.outcome("DEFAULT/libvirt_type").endswith("set compute_libvirt_virt_type.")


def test_a_ceph_user_for_volumes_moves_no_disk(run):
    assert "libvirt/images_type" not in nova_settings(run(("nova.conf", MODERN)))


def test_junos_names_are_translated(run):
    done = run(("c1.conf", JUNO))
    found = done.options()
    assert found["DEFAULT/transport_url"] == "rabbit://u:sesame@mq:5672/"
    names = ("libvirt/virt_type", "libvirt/use_virtio_for_bridges", "vnc/server_listen", "neutron/project_name")
    assert [found[name] for name in names] == ["qemu", "False", "192.0.2.5", "old"]
    assert done.outcome("DEFAULT/verbose").startswith("retired")


@pytest.mark.parametrize("password", ["*********", "pass$my_ip"])
def test_a_secret_that_the_file_does_not_spell_out_is_filled_in(run, password):
    done = run(("nova.conf", f"[placement]\npassword = {password}"))
    assert "Fill in nova_placement_password" in problems(done.node())


@pytest.mark.parametrize(("order", "expected"), [(1, 7), (-1, 5)])
def test_the_later_file_wins_across_kinds(run, order, expected):
    files = [("a.yaml", "nova::report_interval: 5"), ("nova.conf", "[DEFAULT]\nreport_interval = 7")]
    assert run(*files[::order]).options()["DEFAULT/report_interval"] == expected


def test_two_nodes_files_are_not_blended(run):
    files = [(f"{host}.conf", f"[DEFAULT]\nhost = {host}\nreport_interval = {host[1]}") for host in ("c1", "c2")]
    with pytest.raises(BadInput, match=r"c2\.conf, line 2: DEFAULT/host names another node"):
        run(*files)
    done = run(*((name, text, {"host": name[:2]}) for name, text in files))
    assert [done.options("compute", host)["DEFAULT/report_interval"] for host in ("c1", "c2")] == [1, 2]


def test_options_are_judged_by_the_release(run):
    file = ("nova.conf", "[hyperv]\nvswitch_name = a")
    assert run(file).outcome("hyperv/vswitch_name").startswith("retired: Nova 31 has no such option")
    assert run(file, release=26).outcome("hyperv/vswitch_name").startswith("mapped")


def test_a_service_with_no_region_gets_none(run):
    found = run(("nova.conf", "[placement]\npassword = sesame\n[glance]\nregion_name = north")).options()
    assert [found[f"{section}/region_name"] for section in ("glance", "placement", "neutron")] == ["north", None, None]
