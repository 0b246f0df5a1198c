# Fills the databases and Keystone's catalog, and starts what surrounds Nova.

systemctl enable -q mariadb memcached rabbitmq-server keystone placement-api glance-api neutron-api neutron-rpc-server
systemctl start --no-block rabbitmq-server
systemctl start mariadb memcached

for database in keystone placement glance neutron nova nova_api nova_cell0; do
    echo "CREATE DATABASE $database;"
    echo "GRANT ALL ON $database.* TO '${database%_*}'@'%' IDENTIFIED BY 'lab-secret-database';"
done | mariadb

as() {
    runuser -u "$1" -- "${@:2}"
}

start_keystone() {
    as keystone keystone-manage db_sync
    keystone-manage fernet_setup --keystone-user keystone --keystone-group keystone
    keystone-manage credential_setup --keystone-user keystone --keystone-group keystone
    as keystone keystone-manage bootstrap --bootstrap-password lab-secret-admin --bootstrap-region-id RegionOne \
        --bootstrap-{public,internal,admin}-url="http://$ADDRESS:5000/v3"
    systemctl start keystone
    until curl -fso /dev/null "http://$ADDRESS:5000/v3"; do sleep 0.5; done
    python3 - <<END
from keystoneauth1.identity.v3 import Password
from keystoneauth1.session import Session

url = "http://$ADDRESS:5000/v3"
session = Session(Password(url, username="admin", password="lab-secret-admin", project_name="admin",
                           user_domain_id="default", project_domain_id="default"))

def create(kind, **fields):
    return session.post(f"{url}/{kind}s", json={kind: fields}).json()[kind]["id"]

roles = {role["name"]: role["id"] for role in session.get(f"{url}/roles").json()["roles"]}
if "service" not in roles:  # Debian 12's bootstrap does not make it.
    roles["service"] = create("role", name="service")
project = create("project", name="service", domain_id="default")
for name in ("nova", "neutron", "placement", "glance", "ceilometer", "cinder"):
    user = create("user", name=name, password=f"lab-secret-{name}", domain_id="default")
    for role in ("admin", "service"):
        session.put(f"{url}/projects/{project}/users/{user}/roles/{roles[role]}")
for name, kind, endpoint in (
    ("nova", "compute", "http://$CONTROLLER:8774/v2.1"),
    ("placement", "placement", "http://$ADDRESS:8778"),
    ("glance", "image", "http://$ADDRESS:9292"),
    ("neutron", "network", "http://$ADDRESS:9696"),
):
    service = create("service", name=name, type=kind)
    for interface in ("public", "internal"):
        create("endpoint", service_id=service, interface=interface, url=endpoint, region_id="RegionOne")
END
}

start_neutron() {
    as neutron neutron-db-manage --config-file /etc/neutron/neutron.conf upgrade heads
    systemctl start rabbitmq-server
    systemctl start neutron-api neutron-rpc-server
}

start_placement_and_glance() {
    as placement placement-manage db sync
    as glance glance-manage --config-file /etc/glance/glance-api.conf db_sync
    systemctl start placement-api glance-api
}

cd /
started=()
for job in start_keystone start_neutron start_placement_and_glance; do
    "$job" &
    started+=($!)
done
for job in "${started[@]}"; do
    wait "$job"
done

for port in 8778 9292 9696; do
    curl -fsSo /dev/null --retry 60 --retry-delay 1 --retry-connrefused "http://$ADDRESS:$port/"
done
