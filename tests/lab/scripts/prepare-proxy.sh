# A Swift proxy for tests to store objects through. Its swift.conf and its rings are for the roles to deliver.

cat > /etc/swift/proxy-server.conf <<END
[DEFAULT]
bind_ip = $ADDRESS
bind_port = 8080
workers = 1
user = swift

[pipeline:main]
pipeline = catch_errors gatekeeper healthcheck cache listing_formats tempauth proxy-logging proxy-server

[app:proxy-server]
use = egg:swift#proxy
account_autocreate = true

[filter:tempauth]
use = egg:swift#tempauth
user_lab_tester = lab-secret-swift .admin

[filter:cache]
use = egg:swift#memcache
memcache_servers = 127.0.0.1:11211
END
for filter in catch_errors gatekeeper healthcheck listing_formats proxy-logging; do
    printf '\n[filter:%s]\nuse = egg:swift#%s\n' "$filter" "${filter/-/_}" >> /etc/swift/proxy-server.conf
done

cat > /usr/local/sbin/lab-start-swift-proxy <<'END'
#!/bin/sh
cd /etc/swift
until [ -s account.ring.gz ] && [ -s container.ring.gz ] && [ -s object.ring.gz ] &&
    ! grep -q '^swift_hash_path_suffix *= *changeme' swift.conf; do
    sleep 1
done
exec systemctl start swift-proxy
END
chmod +x /usr/local/sbin/lab-start-swift-proxy

cat > /etc/systemd/system/lab-start-swift-proxy.service <<END
[Unit]
Description=Start the Swift proxy once it has its swift.conf and rings

[Service]
ExecStart=/usr/local/sbin/lab-start-swift-proxy

[Install]
WantedBy=multi-user.target
END
systemctl enable -q lab-start-swift-proxy
