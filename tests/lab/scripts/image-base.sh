# Finishes the base image. Runs inside it.
rm -f /etc/apt/sources.list.d/* /etc/ssh/ssh_host_* /var/lib/dbus/machine-id
echo 'deb [trusted=yes] file:/repo ./' > /etc/apt/sources.list
cat > /etc/apt/apt.conf.d/90lab <<END
APT::Install-Recommends "false";
Acquire::Languages "none";
END

# Files that the lab places before their package is installed stay as they are.
cat > /etc/dpkg/dpkg.cfg.d/lab <<END
force-unsafe-io
force-confdef
force-confold
path-exclude=/usr/share/man/*
path-exclude=/usr/share/locale/*
END

: > /etc/resolv.conf
systemctl mask apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer fstrim.timer

# Facter would otherwise ask a metadata address.
mkdir -p /etc/facter
echo 'facts: { blocklist: ["EC2", "GCE", "cloud", "az_metadata", "ec2_metadata", "ec2_userdata", "gce"] }' \
    > /etc/facter/facter.conf
