"""Passwords are rotated and packages upgraded under a running guest."""

import pytest
from support import nodes
from support.nodes import CLOUD
from support.own_site import Site

HOSTS = CLOUD.split(",")

# Offers the installed python3-nova, and all that must match it, under another version.
_REPACKAGE = """
set -e
rm -rf /srv/update; mkdir -p /srv/update; cd /srv/update
for package in $(dpkg -l python3-nova 'nova-*' | awk '/^ii/ {print $2}'); do
    dpkg-deb -R /repo/${package}_*.deb $package
    stock=$(sed -n 's/^Version: //p' $package/DEBIAN/control)
    sed -i "s/$stock/$1/g" $package/DEBIAN/control
    dpkg-deb -Znone -b $package $package.deb
    { dpkg-deb -f $package.deb; echo "Filename: ./$package.deb"; echo "Size: $(stat -c %s $package.deb)"
      echo "SHA256: $(sha256sum $package.deb | cut -c1-64)"; echo; } >> Packages
    rm -r $package
done
echo 'deb [trusted=yes] file:/srv/update ./' > /etc/apt/sources.list.d/update.list
"""


@pytest.fixture(scope="module")
def guest(lab):
    lab.playbook("deploy", limit=CLOUD)
    server = lab.boot_server("update-guest", host="compute1")
    pid = lab.guest_pid("compute1", server)
    yield server
    assert lab.guest_pid("compute1", server) == pid
    lab.delete_server(server)


def nova_version(lab, host):
    return lab.ssh(host, "dpkg-query -W -f '${Version}' python3-nova")


def test_all_passwords_rotate_by_way_of_second_accounts(lab, guest):
    rotated = {
        "overcloud_rabbit_userid": "second",
        "overcloud_rabbit_password": "r0t@ted:$b,#",
        "overcloud_database_user": "second",
        "overcloud_database_password": "r0t@ted:$d,#",
        **{f"overcloud_{service}_user": "second" for service in ("nova", "neutron", "placement")},
        **{f"overcloud_{service}_password": "r0t@ted:$k,#" for service in ("nova", "neutron", "placement")},
    }
    lab.ssh("services", "rabbitmqctl add_user second", stdin=rotated["overcloud_rabbit_password"] + "\n")
    lab.ssh("services", "rabbitmqctl set_permissions second '.*' '.*' '.*'")
    grant = "CREATE USER second IDENTIFIED BY 'r0t@ted:$d,#'; GRANT ALL ON `nova%`.* TO second"
    lab.ssh("services", "mariadb", stdin=grant)
    identity = lab.cloud().identity
    user = identity.create_user(name="second", password="r0t@ted:$k,#", domain_id="default")
    for role in ("admin", "service"):
        identity.assign_project_role_to_user(identity.find_project("service"), user, identity.find_role(role))
    try:
        assert "r0t" not in lab.playbook("deploy", "--diff", variables=rotated, limit=CLOUD).output
        assert lab.ssh("services", "mariadb -N -e 'SHOW PROCESSLIST' | cut -f2 | grep -cx nova", check=False) == "0\n"
        connections = lab.ssh("services", "rabbitmqctl -s list_connections peer_host user").splitlines()
        ours = {lab.address(host) for host in HOSTS}
        assert {user for peer, user in map(str.split, connections) if peer in ours} == {"second"}
        for host in HOSTS:
            assert not [
                each for each in nodes.options(host).values() if "lab-secret" in each and "metadata" not in each
            ]
        lab.delete_server(lab.boot_server("after-rotation", host="compute2"))
    finally:
        lab.playbook("deploy", limit=CLOUD)
        identity.delete_user(user)
        lab.ssh("services", "mariadb -e 'DROP USER second' && rabbitmqctl delete_user second")


def test_an_unsupported_jump_is_refused_first(lab, guest):
    installed = nova_version(lab, "controller1")
    lab.ssh("controller1", "sh -s 2:34.0.0-1", stdin=_REPACKAGE)
    try:
        result = lab.playbook("update", variables={"overcloud_update_identifier": "jump"}, limit=CLOUD, check=False)
    finally:
        lab.ssh("controller1", "rm /etc/apt/sources.list.d/update.list")
    assert "controller1 has Nova 31, which cannot run beside 34. Go through 33" in result.output
    assert nova_version(lab, "controller1") == installed


def test_update_rolls_a_new_package_out_in_novas_order(lab, guest):
    version = nova_version(lab, "controller1") + "+lab1"
    for host in HOSTS:
        lab.ssh(host, f"sh -s {version}", stdin=_REPACKAGE)
    before = {host: nodes.invocations(host) for host in HOSTS}
    assert lab.playbook("deploy", limit=CLOUD).changed == 0

    update = {"overcloud_update_identifier": version}
    output = lab.playbook("update", variables=update).output
    assert [nova_version(lab, host) for host in HOSTS] == [version] * 3
    order = ["Run Nova's upgrade check", *(f"changed: [{host}]" for host in HOSTS), "online data migrations"]
    assert sorted(order, key=output.index) == order
    assert nodes.restarted(before["compute1"], "compute1") == {"nova-compute"}
    assert nodes.restarted(before["controller1"], "controller1") >= {"nova-api", "nova-conductor", "nova-scheduler"}
    assert lab.playbook("update", variables=update).changed == 0
    lab.delete_server(lab.boot_server("after-update", host="compute2"))


def test_a_site_with_no_controller_is_updated(lab, tmp_path):
    node = "idle30"
    lab.up(node)
    try:
        site = Site(tmp_path, compute=[node])
        site.set(overcloud_manage_services=False)
        site.run("deploy")
        version = nova_version(lab, node) + "+lab1"
        lab.ssh(node, f"sh -s {version}", stdin=_REPACKAGE)
        site.run("update", variables={"overcloud_update_identifier": version})
        assert nova_version(lab, node) == version
    finally:
        lab.down(node)
