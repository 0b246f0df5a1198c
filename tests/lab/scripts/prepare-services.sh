# Configures what surrounds Nova. Every password is "lab-secret-" and a word.

cat > /etc/mysql/mariadb.conf.d/90-lab.cnf <<END
[mysqld]
bind-address = *
skip-name-resolve
max_connections = 1000
character-set-server = utf8mb3
collation-server = utf8mb3_general_ci
innodb_flush_log_at_trx_commit = 0
innodb_use_native_aio = 0
# On by default from MariaDB 11.6.2. It aborts transactions that Nova does not retry.
loose-innodb_snapshot_isolation = OFF
END

cat > /etc/rabbitmq/rabbitmq.conf <<END
default_user = openstack
default_pass = lab-secret-rabbit
collect_statistics_interval = 60000
END
cat > /etc/rabbitmq/rabbitmq-env.conf <<END
NODENAME=rabbit@localhost
SERVER_ADDITIONAL_ERL_ARGS="+S 2:2 +sbwt none +sbwtdcpu none +sbwtdio none"
END

sed -i '/^-l /d' /etc/memcached.conf

sed -i -e 's/^processes *=.*/processes = 2/' -e 's/^threads *= *32/threads = 4/' \
    -e '/^apparmor-profile/d' -e 's/,apparmor//' /etc/{keystone,placement,neutron}/*uwsgi.ini
sed -i 's/^processes *=.*/processes = 1/' /etc/placement/*uwsgi.ini
# uWSGI closes each connection. Unless it says so, a client may send its next request into the closing one.
echo "add-header = Connection: close" >> /etc/keystone/keystone-uwsgi.ini

database() {
    printf '[database]\nconnection = mysql+pymysql://%s:lab-secret-database@127.0.0.1/%s\n' "$1" "$1"
}

credentials() {
    cat <<END
auth_type = password
auth_url = http://$ADDRESS:5000/v3
username = $1
password = lab-secret-$1
project_name = service
user_domain_name = Default
project_domain_name = Default
region_name = RegionOne
END
}

token_checks() {
    cat <<END
[keystone_authtoken]
www_authenticate_uri = http://$ADDRESS:5000/v3
memcached_servers = 127.0.0.1:11211
service_token_roles_required = true
$(credentials "$1")
END
}

cat > /etc/keystone/keystone.conf <<END
$(database keystone)
[cache]
enabled = true
backend = dogpile.cache.memcached
memcache_servers = 127.0.0.1:11211
[identity]
password_hash_rounds = 4
[token]
expiration = 86400
END

cat > /etc/placement/placement.conf <<END
$(database placement | sed 's/^\[database/[placement_database/')
$(token_checks placement)
END

cat > /etc/glance/glance-api.conf <<END
[DEFAULT]
workers = 1
enabled_backends = file:file
$(database glance)
$(token_checks glance)
[paste_deploy]
flavor = keystone
[glance_store]
default_backend = file
[file]
filesystem_store_datadir = /var/lib/glance/images
[oslo_concurrency]
lock_path = /var/lock/glance
END

cat > /etc/neutron/neutron.conf <<END
[DEFAULT]
core_plugin = ml2
service_plugins = router
transport_url = rabbit://openstack:lab-secret-rabbit@$ADDRESS:5672/
state_path = /var/lib/neutron
rpc_workers = 1
rpc_state_report_workers = 0
dhcp_agent_notification = false
send_events_interval = 1
$(database neutron)
$(token_checks neutron)
[nova]
$(credentials nova)
[placement]
$(credentials placement)
[oslo_concurrency]
lock_path = /var/lock/neutron
[quotas]
quota_network = -1
quota_subnet = -1
quota_port = -1
END

cat > /etc/neutron/plugins/ml2/ml2_conf.ini <<END
[ml2]
type_drivers = flat,vlan,vxlan
tenant_network_types = vxlan
mechanism_drivers = openvswitch,l2population
extension_drivers = port_security
[ml2_type_flat]
flat_networks = datacentre
[ml2_type_vxlan]
vni_ranges = 1:200
END
